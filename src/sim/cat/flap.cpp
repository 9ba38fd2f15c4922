#include "sim/cat/flap.hpp"

#include "sim/cat/launch.hpp"

namespace pcat {

void steerFlapper(StepContext& context) {
  const Tuning& tuning = context.tuning;
  Vec& velocity = context.cat.velocity;
  velocity = {tuning.flap_carry_speed,
              std::min(velocity.y + context.gravity, tuning.max_fall_speed)};
  if (context.jumpPressed() && !wouldSlowRise(context, tuning.flap_speed)) {
    takeOff(context.cat, tuning.flap_speed);
    context.emit(EventKind::flap);
  }
}

} // namespace pcat
