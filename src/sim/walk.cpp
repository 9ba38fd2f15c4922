// What the keys do to a cat on its paws. This is where the feel is.

#include "pcat/mover.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

/// On ice the keys give acceleration, not speed.
void skate(Cat& cat, const Tuning& tuning, int direction) {
  Fixed& vx = cat.velocity.x;
  vx -= scaled(tuning.gravity * cat.tilt, tuning.ice_slope_pull) / 2;
  vx = direction != 0 ? vx + direction * tuning.ice_acceleration
                      : approach(vx, 0, tuning.ice_friction);
}

void run(Cat& cat, const Tuning& tuning, int direction) {
  Fixed& vx = cat.velocity.x;
  const bool overspeed = vx * direction > tuning.run_speed;
  if (cat.keepsMomentum && (overspeed || direction == 0))
    return;
  Fixed rate = overspeed ? tuning.overspeed_drag : tuning.run_acceleration;
  if (!cat.grounded)
    rate = scaled(rate, tuning.air_control);
  vx = approach(vx, direction * tuning.run_speed, rate);
}

void steer(Cat& cat, const Tuning& tuning, int direction) {
  if (cat.steeringLock > 0 && !cat.grounded) {
    --cat.steeringLock;
    return;
  }
  cat.steeringLock = 0;
  if (direction != 0)
    cat.facing = static_cast<std::int8_t>(direction);
  if (cat.grounded && cat.keepsMomentum)
    skate(cat, tuning, direction);
  else
    run(cat, tuning, direction);
}

void fall(Cat& cat, const Tuning& tuning, Input input) {
  Fixed& vy = cat.velocity.y;
  if (cat.rising && !input.jump && vy < 0)
    vy = scaled(vy, tuning.jump_release);
  cat.rising = cat.rising && input.jump && vy < 0;

  const bool atApex = input.jump && !cat.grounded && magnitude(vy) < tuning.apex_speed;
  vy += atApex ? scaled(tuning.gravity, tuning.apex_weight) : tuning.gravity;
  vy = std::min(vy, tuning.max_fall_speed);
  if (cat.wall != 0 && cat.wall == input.direction())
    vy = std::min(vy, tuning.wall_slide_speed);
}

void leap(Turn& turn, Fixed speed, EventKind kind, Fixed detail = 0) {
  turn.toss(speed);
  turn.cat.rising = true;
  turn.cat.jumpBuffer = 0;
  turn.tell(kind, detail);
}

/// One sub-pixel down is enough: a plank holds only what is wholly above it.
bool dropThrough(Turn& turn) {
  Cat& cat = turn.cat;
  if (!turn.input.down || !cat.grounded ||
      footingAt(turn.groundWithin(0, kPixel), turn.path.end()).materials != kPlank)
    return false;
  turn.path.goTo(turn.path.end() + Vec{0, 1});
  cat.velocity.y += std::max<Fixed>(cat.ride.y, 0);
  cat.grounded = false;
  cat.coyote = cat.jumpBuffer = 0;
  turn.tell(EventKind::dropThrough);
  return true;
}

bool jumpOffFloor(Turn& turn) {
  Cat& cat = turn.cat;
  if (cat.coyote == 0)
    return false;
  cat.velocity.x += cat.ride.x;
  cat.keepsMomentum |= cat.ride.x != 0;
  leap(turn, turn.tuning.jump_speed - std::min<Fixed>(cat.ride.y, 0), EventKind::jump);
  return true;
}

/// The gap to a wall on `side` that gives a grip, or more than `reach` if there is none.
Fixed gapToWall(const Ground& ground, Vec position, int side, Fixed reach) {
  Path probe{position};
  const Sweep sweep = moveX(ground, probe, side * (reach + 1));
  return grips(sweep.walls) ? magnitude(probe.end().x - position.x) : reach + 1;
}

bool jumpOffWall(Turn& turn) {
  const Tuning& tuning = turn.tuning;
  const Fixed reach = tuning.wall_jump_reach;
  const Ground ground = turn.groundWithin(reach + kPixel, reach + kPixel);
  const Fixed left = gapToWall(ground, turn.path.end(), -1, reach);
  const Fixed right = gapToWall(ground, turn.path.end(), 1, reach);
  if (std::min(left, right) > reach)
    return false;

  Cat& cat = turn.cat;
  const int away = sign(right - left); // Midway between two walls, the cat goes straight up.
  cat.velocity.x = away * tuning.wall_jump_push;
  cat.facing = static_cast<std::int8_t>(away != 0 ? away : cat.facing);
  cat.steeringLock = static_cast<std::uint8_t>(tuning.wall_jump_time);
  cat.keepsMomentum = false;
  leap(turn, tuning.wall_jump_speed, EventKind::wallJump, away);
  return true;
}

void jumpInAir(Turn& turn) {
  if (turn.cat.airJumpsUsed >= turn.tuning.air_jumps)
    return;
  ++turn.cat.airJumpsUsed;
  leap(turn, turn.tuning.jump_speed, EventKind::airJump);
}

/// A press stays good for a moment, and so does the floor. A jump happens when the two overlap.
void jump(Turn& turn) {
  Cat& cat = turn.cat;
  if (turn.jumpPressed())
    cat.jumpBuffer = static_cast<std::uint8_t>(turn.tuning.jump_buffer_time + 1);
  if (cat.grounded) {
    cat.coyote = static_cast<std::uint8_t>(turn.tuning.coyote_time + 1);
    cat.airJumpsUsed = 0;
  }
  if (cat.jumpBuffer > 0 && !dropThrough(turn) && !jumpOffFloor(turn) && !jumpOffWall(turn))
    jumpInAir(turn);
  if (cat.jumpBuffer > 0)
    --cat.jumpBuffer;
  if (cat.coyote > 0)
    --cat.coyote;
}

} // namespace

void steerWalker(Turn& turn) {
  steer(turn.cat, turn.tuning, turn.input.direction());
  fall(turn.cat, turn.tuning, turn.input);
  jump(turn);
}

} // namespace pcat
