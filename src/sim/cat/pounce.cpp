#include "sim/cat/pounce.hpp"

#include "sim/cat/jump.hpp"

namespace pcat {
namespace {

void beginCrouch(StepContext& context) {
  Cat& cat = context.cat;
  // One more, for the tick on which the crouch turns into the dash.
  cat.pounce.crouchLeft = static_cast<std::uint8_t>(context.tuning.pounce_crouch_time + 1);
  cat.pounce.dashLeft = 0;
  cat.pounce.spent = true;
  cat.rising = false;
  cat.keepsMomentum = false;
  cat.steeringLock = 0;
  context.emit(EventKind::crouch);
}

void beginDash(StepContext& context) {
  Cat& cat = context.cat;
  cat.pounce.dashLeft = static_cast<std::uint8_t>(std::max<Fixed>(context.tuning.pounce_time, 1));
  cat.velocity.x = cat.facing * context.tuning.pounce_speed;
  context.emit(EventKind::pounce, cat.facing);
}

/// The cat hangs still, and can still be turned.
void updateCrouch(StepContext& context) {
  Cat& cat = context.cat;
  cat.velocity = {};
  if (context.input.direction() != 0)
    cat.facing = static_cast<std::int8_t>(context.input.direction());
  if (--cat.pounce.crouchLeft == 0)
    beginDash(context);
  else
    waitToJump(context);
}

/// Back to a run, unless ice or rubber has given the cat momentum to keep.
void endDash(StepContext& context) {
  Cat& cat = context.cat;
  cat.pounce.dashLeft = 0;
  if (!cat.keepsMomentum)
    cat.velocity.x =
        std::clamp(cat.velocity.x, -context.tuning.run_speed, context.tuning.run_speed);
}

/// Gravity lets go of the cat. Rubber turns the dash round.
void updateDash(StepContext& context) {
  Cat& cat = context.cat;
  cat.velocity.y = 0;
  cat.facing = static_cast<std::int8_t>(sign(cat.velocity.x));
  updateJump(context);
}

} // namespace

bool steerPouncer(StepContext& context) {
  Cat& cat = context.cat;
  Pounce& pounce = cat.pounce;
  if (pounce.dashing()) {
    --pounce.dashLeft;
    const bool hitWall = cat.velocity.x == 0;
    if (!pounce.dashing() || hitWall)
      endDash(context);
  }
  if (!pounce.active() && (cat.grounded || cat.zone == Zone::water))
    pounce.spent = false;
  if (context.input.pounce && !pounce.held && !pounce.spent && context.tuning.pounce_time > 0)
    beginCrouch(context);

  if (!pounce.active())
    return false;
  if (pounce.crouching())
    updateCrouch(context);
  if (pounce.dashing())
    updateDash(context);
  return true;
}

} // namespace pcat
