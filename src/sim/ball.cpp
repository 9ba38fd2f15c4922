// The cat curled up: it hangs, is launched, flies straight, and is reflected by what it meets.

#include "pcat/mover.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

/// A tick's flight is cut into hops no longer than this, so that X then Y stays near the line.
constexpr Fixed kHop = 4 * kPixel;

/// A hop into a tight corner ends after this many reflections.
constexpr int kMostBounces = 6;

/// For a ball the bottom edge is a floor too.
Ground groundForBall(const Turn& turn) {
  const Fixed reach = 2 * turn.cat.ballSpeed + kPixel;
  Ground ground = turn.groundWithin(reach, reach);
  const Box box = boxAt(turn.path.end());
  const Fixed bottom = std::max(turn.level.bounds().bottom, box.bottom);
  if (box.bottom + reach > bottom)
    ground.add({{box.left - reach, bottom, box.right + reach, bottom + kTile}, kEdge, 0, 0});
  return ground;
}

/// The normal of the floor or ceiling that a box at `position` touches.
Vec normalAt(const Ground& ground, Vec position, bool floor) {
  if (floor)
    return {-footingAt(ground, position).tilt, -2};
  int lean = 0;
  for (const Solid& solid : ground)
    if (bumpsInto(solid, position))
      lean += solid.ceilingAt(position.x);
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
    const Vec normal = normalAt(ground, path[size - 1], floor);
    if (dot(from - path[size - 1], normal) >= -kRounding) {
      path.backTo(size);
      return normal;
    }
  }
  return path.end().y == from.y ? normalAt(ground, path.end(), floor) : Vec{0, floor ? -1 : 1};
}

/// What is left of a move after a bounce is mirrored too, so no distance is lost.
void hop(Turn& turn, const Ground& ground, Vec move) {
  Cat& cat = turn.cat;
  for (int bounce = 0; bounce < kMostBounces && move != Vec{}; ++bounce) {
    const Vec goal = turn.path.end() + move;
    const std::optional<Vec> normal = moveToward(ground, turn.path, goal);
    if (!normal)
      return;
    move = reflected(goal - turn.path.end(), *normal);
    if (dot(cat.heading, *normal) < 0) {
      cat.heading = reflected(cat.heading, *normal);
      turn.tell(EventKind::ballBounce, cat.ballSpeed);
    }
  }
}

/// The flight ends early at a drop, from which the ball sets off on the next tick.
void fly(Turn& turn) {
  const Ground ground = groundForBall(turn);
  const Fixed speed = turn.cat.ballSpeed;
  const Fixed hops = (speed + kHop - 1) / kHop;
  for (Fixed done = 0; done < hops; ++done) {
    const Fixed length = speed * (done + 1) / hops - speed * done / hops;
    hop(turn, ground, shortOfDrops(turn, turn.cat.heading * length / kUnit));
    if (popDrops(turn))
      return;
  }
}

void launch(Turn& turn) {
  turn.cat.heading = directionAt(turn.input.aim);
  turn.cat.ballSpeed = turn.tuning.ball_speed * turn.input.power / 100;
  turn.tell(EventKind::launch);
}

} // namespace

void moveBall(Turn& turn) {
  Cat& cat = turn.cat;
  const Tuning& tuning = turn.tuning;
  bool spent = false;
  if (!cat.aiming()) {
    cat.ballSpeed = std::max<Fixed>(cat.ballSpeed - tuning.ball_drag, 0);
    spent = tuning.ball_drag > 0 && cat.ballSpeed <= tuning.ball_rest_speed;
  } else if (turn.input.power > 0) {
    launch(turn);
  }
  fly(turn);

  cat.velocity = cat.heading * cat.ballSpeed / kUnit;
  if (cat.velocity.x != 0)
    cat.facing = static_cast<std::int8_t>(sign(cat.velocity.x));
  cat.grounded = cat.velocity.y >= 0 &&
                 footingAt(turn.groundWithin(0, kPixel), turn.path.end()).materials != 0;
  if (spent)
    turn.transform(Form::walk);
}

} // namespace pcat
