#include "sim/cat/motion.hpp"

#include "sim/collision/near_misses.hpp"
#include "sim/trial.hpp"

namespace pcat {
namespace {

/// A cat that only drifts against a ceiling, as in an updraught, makes no noise.
constexpr Fixed kSlowestBump = 30 * kPixel / kTicksPerSecond;

Stance stanceOf(const Cat& cat) {
  if (!cat.grounded)
    return Stance::airborne;
  return cat.velocity.y > 0 ? Stance::heavy : Stance::grounded;
}

/// Rubber mirrors back whatever part of the move lies beyond it, as often as it takes.
Sweep moveSideways(StepContext& context, const Ground& ground) {
  Cat& cat = context.cat;
  Fixed dx = cat.velocity.x;
  for (;;) {
    const Fixed goal = context.path.end().x + dx;
    const Sweep sweep = moveX(ground, context.path, dx, stanceOf(cat));
    const Fixed beyond = goal - context.path.end().x;
    if ((sweep.walls & kRubber) == 0)
      return sweep;
    context.emit(EventKind::rubberBounce, magnitude(cat.velocity.x));
    cat.velocity.x = -scaled(cat.velocity.x, context.tuning.rubber_bounce);
    cat.keepsMomentum = true;
    dx = -beyond;
  }
}

/// A floor or a ceiling has ended the move.
void stopOn(StepContext& context, const Ground& ground) {
  Cat& cat = context.cat;
  cat.velocity.y = 0;
  const Footing footing = footingAt(ground, context.path.box());
  if (footing.materials == 0)
    return;
  cat.grounded = true;
  cat.tilt = footing.tilt;
  cat.keepsMomentum = footing.materials == kIce;
  context.floor = footing.materials;
}

/// For a cat that has met a ceiling with `dy` still to go: slips it round the corner, if one is
/// near and that does no harm. Says whether it did.
[[gnu::noinline]] bool nudgeRoundCorner(StepContext& context, const Ground& ground, Fixed dy) {
  const Fixed limit = context.tuning.corner_correction;
  const bool looksAhead = context.tuning.forgiveness_lookahead > 0;
  const int held = context.input.direction();
  const int heading = held != 0 ? held : sign(context.cat.velocity.x);
  const std::size_t atCeiling = context.path.size();
  if (context.isTrial() || !roundCorner(ground, context.path, dy, limit, heading))
    return false;
  if (!looksAhead)
    return true;

  Trial nudged{context};
  Trial bumped{context};
  bumped.context.path.backTo(atCeiling);
  stopOn(bumped.context, ground);
  if (!forgivenessHarms(nudged, bumped))
    return true;
  context.path.backTo(atCeiling);
  return false;
}

/// Says whether a floor or a ceiling stopped the cat.
bool moveUpOrDown(StepContext& context, const Ground& ground, Fixed dy) {
  const Fixed goal = context.path.end().y + dy;
  if (!moveY(ground, context.path, dy))
    return false;
  if (dy >= 0)
    return true;
  if (nudgeRoundCorner(context, ground, goal - context.path.end().y))
    return false;
  if (-context.cat.velocity.y > kSlowestBump)
    context.emit(EventKind::headBump);
  return true;
}

/// All that this tick's move could touch: slopes turn X into Y, and rubber turns it round.
Box reachOf(const StepContext& context) {
  const Vec velocity = context.cat.velocity;
  const Fixed nudge = velocity.y < 0 ? context.tuning.corner_correction : 0;
  const Fixed run = magnitude(velocity.x) + nudge;
  Box reach = context.path.box().grown(run + 1, run + kPixel);
  reach.top += std::min<Fixed>(velocity.y, 0);
  reach.bottom += std::max<Fixed>(velocity.y, 0);
  return reach;
}

/// With nothing in reach there is nothing to resolve.
void moveFreely(StepContext& context) {
  Cat& cat = context.cat;
  context.path.goTo(context.path.end() + Vec{cat.velocity.x, 0});
  context.path.goTo(context.path.end() + Vec{0, cat.velocity.y});
  cat.grounded = false;
  cat.tilt = 0;
  cat.wall = 0;
}

} // namespace

void moveCat(StepContext& context) {
  Cat& cat = context.cat;
  // Asking first is quicker: the processor guesses the answer, and need not wait for the clamp.
  if (magnitude(cat.velocity.x) > kSpeedLimit || magnitude(cat.velocity.y) > kSpeedLimit)
      [[unlikely]]
    cat.velocity = {std::clamp(cat.velocity.x, -kSpeedLimit, kSpeedLimit),
                    std::clamp(cat.velocity.y, -kSpeedLimit, kSpeedLimit)};
  const Ground ground = context.groundIn(reachOf(context));
  if (ground.empty())
    return moveFreely(context);

  const Sweep sweep = moveSideways(context, ground);
  const int side = sweep.walls != 0 ? sign(cat.velocity.x) : 0;
  cat.wall = static_cast<std::int8_t>(grips(sweep.walls) ? side : 0);
  if (sweep.blocked)
    cat.velocity.x = 0;

  Fixed dy = cat.velocity.y - sweep.sunk;
  if (side != 0 && !cat.grounded)
    dy = stopAtOpening(ground, context.path.box(), dy, side);

  const bool wasGrounded = cat.grounded;
  cat.grounded = false;
  cat.tilt = 0;
  if (!moveUpOrDown(context, ground, dy))
    return;
  if (dy >= 0 && !wasGrounded)
    context.emit(EventKind::land, cat.velocity.y);
  stopOn(context, ground);
}

void carryCat(StepContext& context, Fixed dx) {
  const Fixed reach = magnitude(dx) + kPixel;
  moveX(context.groundWithin(reach, reach), context.path, dx,
        context.cat.grounded ? Stance::heavy : Stance::airborne);
}

} // namespace pcat
