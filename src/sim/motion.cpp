// Turns the velocity of a walking or flapping cat into a move: X first, then Y.

#include "sim/forgiveness.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

Stance stanceOf(const Cat& cat) {
  if (!cat.grounded)
    return Stance::airborne;
  return cat.velocity.y > 0 ? Stance::heavy : Stance::grounded;
}

/// Rubber mirrors back whatever part of the move lies beyond it, as often as it takes.
Sweep moveSideways(Turn& turn, const Ground& ground) {
  Cat& cat = turn.cat;
  Fixed dx = cat.velocity.x;
  for (;;) {
    const Fixed goal = turn.path.end().x + dx;
    const Sweep sweep = moveX(ground, turn.path, dx, stanceOf(cat));
    const Fixed beyond = goal - turn.path.end().x;
    if ((sweep.walls & kRubber) == 0)
      return sweep;
    turn.tell(EventKind::rubberBounce, magnitude(cat.velocity.x));
    cat.velocity.x = -scaled(cat.velocity.x, turn.tuning.rubber_bounce);
    cat.keepsMomentum = true;
    dx = -beyond;
  }
}

void land(Turn& turn, const Ground& ground) {
  Cat& cat = turn.cat;
  const Footing footing = footingAt(ground, turn.path.end());
  if (footing.materials == 0)
    return;
  cat.grounded = true;
  cat.tilt = footing.tilt;
  cat.keepsMomentum = footing.materials == kIce;
  if ((footing.materials & kCrumble) != 0)
    crackFloor(turn, ground);
}

/// Says whether a floor or a ceiling stopped the cat.
bool moveUpOrDown(Turn& turn, const Ground& ground, Fixed dy) {
  const Fixed goal = turn.path.end().y + dy;
  if (!moveY(ground, turn.path, dy))
    return false;
  if (dy >= 0)
    return true;
  const int heading =
      turn.input.direction() != 0 ? turn.input.direction() : sign(turn.cat.velocity.x);
  if (roundCorner(ground, turn.path, goal - turn.path.end().y, turn.tuning.corner_correction,
                  heading))
    return false;
  turn.tell(EventKind::headBump);
  return true;
}

/// All that this tick's move could touch: slopes turn X into Y, and rubber turns it round.
Box reachOf(const Turn& turn) {
  const Vec velocity = turn.cat.velocity;
  const Fixed run = magnitude(velocity.x) + (velocity.y < 0 ? turn.tuning.corner_correction : 0);
  Box reach = boxAt(turn.path.end()).grown(run + 1, run + kPixel);
  (velocity.y < 0 ? reach.top : reach.bottom) += velocity.y;
  return reach;
}

/// With nothing in reach there is nothing to resolve.
void soar(Turn& turn) {
  Cat& cat = turn.cat;
  turn.path.goTo(turn.path.end() + Vec{cat.velocity.x, 0});
  turn.path.goTo(turn.path.end() + Vec{0, cat.velocity.y});
  cat.grounded = false;
  cat.tilt = cat.wall = 0;
}

} // namespace

// Flattened, since calls would otherwise take a tenth of the whole tick.
[[gnu::flatten]] void moveCat(Turn& turn) {
  Cat& cat = turn.cat;
  cat.velocity = {std::clamp(cat.velocity.x, -kSpeedLimit, kSpeedLimit),
                  std::clamp(cat.velocity.y, -kSpeedLimit, kSpeedLimit)};
  const Ground ground = groundIn(reachOf(turn), turn.level, turn.world, turn.tuning);
  if (ground.empty())
    return soar(turn);

  const Sweep sweep = moveSideways(turn, ground);
  const int side = sweep.walls != 0 ? sign(cat.velocity.x) : 0;
  cat.wall = static_cast<std::int8_t>(grips(sweep.walls) ? side : 0);
  if (sweep.blocked)
    cat.velocity.x = 0;

  Fixed dy = cat.velocity.y - sweep.sunk;
  if (side != 0 && !cat.grounded)
    dy = stopAtOpening(ground, turn.path.end(), dy, side);

  const bool wasGrounded = cat.grounded;
  cat.grounded = false;
  cat.tilt = 0;
  if (!moveUpOrDown(turn, ground, dy))
    return;
  if (dy >= 0 && !wasGrounded)
    turn.tell(EventKind::land, cat.velocity.y);
  cat.velocity.y = 0;
  land(turn, ground);
}

} // namespace pcat
