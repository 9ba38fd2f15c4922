#include "sim/step_context.hpp"

namespace pcat {

void StepContext::emitForCrowd(EventKind kind, const Box& where, Fixed value) const {
  constexpr std::size_t kCrowd = 32;
  if (events != nullptr && events->size() < kCrowd)
    emit(kind, where, value);
}

void StepContext::kill(Harm cause) {
  if (!playing())
    return;
  status = Status::dead;
  harm = cause;
  emit(EventKind::death, static_cast<Fixed>(cause));
}

void StepContext::hurt(Harm cause) {
  if (tuning.invincible == 0)
    kill(cause);
}

void StepContext::transform(Form form) {
  const bool curlsUp = form == Form::ball;
  cat = {.position = cat.position,
         .velocity = curlsUp ? Vec{} : cat.velocity,
         .form = form,
         .grounded = cat.grounded,
         .jumpHeld = cat.jumpHeld,
         .facing = form == Form::flap ? std::int8_t{1} : cat.facing,
         .grace = cat.grace,
         .zone = cat.zone,
         .wind = cat.wind,
         .pounce = {.held = cat.pounce.held},
         .launchSpeed = curlsUp ? 0 : cat.launchSpeed};
  emit(EventKind::transform, static_cast<Fixed>(form));
}

} // namespace pcat
