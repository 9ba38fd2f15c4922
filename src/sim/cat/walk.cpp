#include "sim/cat/walk.hpp"

#include "sim/cat/jump.hpp"

namespace pcat {
namespace {

/// On ice the keys give acceleration, not speed.
void skate(Cat& cat, const Tuning& tuning, Fixed gravity, int direction) {
  Fixed& vx = cat.velocity.x;
  vx -= scaled(gravity * cat.tilt, tuning.ice_slope_pull) / 2;
  vx = direction != 0 ? vx + direction * tuning.ice_acceleration
                      : approach(vx, 0, tuning.ice_friction);
}

void run(Cat& cat, const Tuning& tuning, int direction) {
  Fixed& vx = cat.velocity.x;
  if (vx == direction * tuning.run_speed)
    return;
  const bool overspeed = vx * direction > tuning.run_speed;
  if (cat.keepsMomentum && (overspeed || direction == 0))
    return;
  Fixed rate = overspeed ? tuning.overspeed_drag : tuning.run_acceleration;
  if (!cat.grounded)
    rate = scaled(rate, tuning.air_control);
  vx = approach(vx, direction * tuning.run_speed, rate);
}

void steer(Cat& cat, const Tuning& tuning, Fixed gravity, int direction) {
  if (cat.steeringLock > 0 && !cat.grounded) {
    --cat.steeringLock;
    return;
  }
  cat.steeringLock = 0;
  if (direction != 0)
    cat.facing = static_cast<std::int8_t>(direction);
  if (cat.grounded && cat.keepsMomentum)
    skate(cat, tuning, gravity, direction);
  else
    run(cat, tuning, direction);
}

void fall(Cat& cat, const Tuning& tuning, Fixed gravity, const Input& input) {
  Fixed& vy = cat.velocity.y;
  if (cat.rising && !input.jump && vy < 0)
    vy = std::min(scaled(vy, tuning.jump_release), -cat.launchSpeed);
  cat.rising = cat.rising && input.jump && vy < 0;

  const bool atApex = input.jump && !cat.grounded && magnitude(vy) < tuning.apex_speed;
  vy += atApex ? scaled(gravity, tuning.apex_weight) : gravity;
  vy = std::min(vy, tuning.max_fall_speed);
  if (cat.wall != 0 && cat.wall == input.direction())
    vy = std::min(vy, tuning.wall_slide_speed);
}

} // namespace

void steerWalker(StepContext& context) {
  steer(context.cat, context.tuning, context.gravity, context.input.direction());
  fall(context.cat, context.tuning, context.gravity, context.input);
  updateJump(context);
}

} // namespace pcat
