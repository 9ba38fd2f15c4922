#include "sim/cat/ball.hpp"

namespace pcat {
namespace {

/// A tick's flight is cut into hops no longer than this, so that X then Y stays near the line.
constexpr Fixed kHop = 4 * kPixel;

/// A hop into a tight corner ends after this many reflections.
constexpr int kMostBounces = 6;

/// For a ball the bottom edge is a floor too.
Ground groundForBall(const StepContext& context) {
  const Fixed reach = 2 * context.cat.ballSpeed + kPixel;
  Ground ground = context.groundWithin(reach, reach);
  const Box box = context.boxInLevel();
  const Fixed bottom = std::max(context.level.bounds().bottom, box.bottom);
  if (box.bottom + reach > bottom)
    ground.add(context.frame.convert(
        Solid{{box.left - reach, bottom, box.right + reach, bottom + kTile}, kEdge, 0, 0}));
  return ground;
}

/// The normal of the floor or ceiling that a box touches.
Vec normalAt(const Ground& ground, const Box& box, bool floor) {
  if (floor)
    return {-footingAt(ground, box).tilt, -2};
  int lean = 0;
  for (const Solid& solid : ground)
    if (bumpsInto(solid, box))
      lean += solid.ceilingAt(box.span());
  return {lean, 2};
}

/// Moves toward `goal` along X and then Y, and gives the normal of what stopped it, if anything.
/// A slope lifts the box during X. Y then tries to undo that, and so finds the slope.
std::optional<Vec> moveToward(const Ground& ground, Path& path, Vec goal) {
  const Vec from = path.end();
  const std::size_t start = path.size();
  if (moveX(ground, path, goal.x - from.x).blocked)
    return Vec{-sign(goal.x - from.x), 0};
  const Vec corner = path.end();
  if (!moveY(ground, path, goal.y - corner.y))
    return std::nullopt;
  const bool floor = goal.y >= corner.y;
  // Near a slope's tip the box can end on a face that the ball never flew at. The real one is the
  // last that it touched whose line it started in front of or, failing that, the flat of the tip.
  constexpr Fixed kRounding = 4;
  for (std::size_t size = path.size(); size > start && path[size - 1].y != from.y; --size) {
    const Vec normal = normalAt(ground, path.boxAt(path[size - 1]), floor);
    if (dot(from - path[size - 1], normal) >= -kRounding) {
      path.backTo(size);
      return normal;
    }
  }
  return path.end().y == from.y ? normalAt(ground, path.box(), floor) : Vec{0, floor ? -1 : 1};
}

/// What is left of a move after a bounce is mirrored too, so no distance is lost.
void hop(StepContext& context, const Ground& ground, Vec move) {
  Cat& cat = context.cat;
  for (int bounce = 0; bounce < kMostBounces && move != Vec{}; ++bounce) {
    const Vec goal = context.path.end() + move;
    const std::optional<Vec> normal = moveToward(ground, context.path, goal);
    if (!normal)
      return;
    move = reflected(goal - context.path.end(), *normal);
    if (dot(cat.heading, *normal) < 0) {
      cat.heading = reflected(cat.heading, *normal);
      context.emit(EventKind::ballBounce, cat.ballSpeed);
    }
  }
}

/// The flight ends early at a drop, from which the ball sets off on the next tick.
void fly(StepContext& context, BallTargets targets) {
  const Ground ground = groundForBall(context);
  const Fixed speed = context.cat.ballSpeed;
  const Fixed hops = (speed + kHop - 1) / kHop;
  for (Fixed done = 0; done < hops; ++done) {
    const Fixed length = speed * (done + 1) / hops - speed * done / hops;
    hop(context, ground, targets.shorten(context, context.cat.heading * length / kUnit));
    if (targets.hit(context))
      return;
  }
}

void shoot(StepContext& context) {
  context.cat.heading = context.frame.convert(directionAt(context.input.aim));
  context.cat.ballSpeed = context.tuning.ball_speed * context.input.power / 100;
  context.emit(EventKind::launch);
}

} // namespace

void moveBall(StepContext& context, BallTargets targets) {
  Cat& cat = context.cat;
  const Tuning& tuning = context.tuning;
  bool spent = false;
  if (!cat.aiming()) {
    cat.ballSpeed = std::max<Fixed>(cat.ballSpeed - tuning.ball_drag, 0);
    spent = tuning.ball_drag > 0 && cat.ballSpeed <= tuning.ball_rest_speed;
  } else if (context.input.power > 0) {
    shoot(context);
  }
  fly(context, targets);

  cat.velocity = cat.heading * cat.ballSpeed / kUnit;
  if (cat.velocity.x != 0)
    cat.facing = static_cast<std::int8_t>(sign(cat.velocity.x));
  cat.grounded = cat.velocity.y >= 0 && context.footing().materials != 0;
  if (spent)
    context.transform(Form::walk);
}

} // namespace pcat
