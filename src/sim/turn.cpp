#include "sim/turn.hpp"

namespace pcat {

void Turn::kill(Harm harm) {
  if (world.status != Status::playing)
    return;
  world.status = Status::dead;
  world.harm = harm;
  world.diedAt = world.tick;
  ++world.deaths;
  tell(EventKind::death, static_cast<Fixed>(harm));
}

void Turn::hurt(Harm harm) {
  if (tuning.invincible == 0)
    kill(harm);
}

void Turn::transform(Form form) {
  cat = {.position = cat.position,
         .velocity = form == Form::ball ? Vec{} : cat.velocity,
         .form = form,
         .grounded = cat.grounded,
         .jumpHeld = cat.jumpHeld,
         .facing = form == Form::flap ? std::int8_t{1} : cat.facing};
  tell(EventKind::transform, static_cast<Fixed>(form));
}

} // namespace pcat
