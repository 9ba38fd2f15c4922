#include "sim/cat/launch.hpp"

namespace pcat {
namespace {

/// A throw ends a pounce, and gives it back.
void throwUp(StepContext& context, Fixed speed) {
  Cat& cat = context.cat;
  takeOff(cat, wouldSlowRise(context, speed) ? -cat.velocity.y : speed);
  cat.pounce = {.held = cat.pounce.held};
}

} // namespace

void takeOff(Cat& cat, Fixed speed) {
  cat.velocity.y = -speed;
  cat.grounded = false;
  cat.rising = false;
  cat.coyote = 0;
  cat.tilt = 0;
}

bool wouldSlowRise(const StepContext& context, Fixed speed) {
  return context.tuning.launch_guard != 0 && -context.cat.velocity.y > speed;
}

void launch(StepContext& context, Fixed speed) {
  throwUp(context, speed);
  protectLaunch(context, speed);
}

void bounce(StepContext& context, Fixed speed) {
  throwUp(context, speed);
  protectLaunch(context, scaled(speed, context.tuning.jump_release));
  context.cat.rising = true;
  context.cat.airJumpsUsed = 0;
}

void protectLaunch(StepContext& context, Fixed speed) {
  if (context.tuning.launch_guard != 0)
    context.cat.launchSpeed = std::max(context.cat.launchSpeed, speed);
}

} // namespace pcat
