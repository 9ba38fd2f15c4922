// What the keys do to a cat with wings.

#include "sim/turn.hpp"

namespace pcat {

void steerFlapper(Turn& turn) {
  const Tuning& tuning = turn.tuning;
  Vec& velocity = turn.cat.velocity;
  velocity = {tuning.flap_carry_speed,
              std::min(velocity.y + tuning.gravity, tuning.max_fall_speed)};
  if (turn.jumpPressed()) {
    turn.toss(tuning.flap_speed);
    turn.tell(EventKind::flap);
  }
}

} // namespace pcat
