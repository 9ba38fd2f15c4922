#include "sim/trial.hpp"

#include "sim/tick.hpp"

namespace pcat {
namespace {

/// After this long a player has seen what happened, and what follows is their own doing.
constexpr Tick kReactionTicks = kTicksPerSecond / 4;

} // namespace

Trial::Trial(const StepContext& real)
    : cat_(real.cat), context(real.around, cat_, real.input, nullptr, nullptr) {
  context.path = real.path;
  context.gravity = real.gravity;
  cat_.jumpBuffer = 0;
}

bool Trial::landsWithin(Tick ticks) {
  const auto landed = [&] { return cat_.grounded || cat_.launchSpeed > 0; };
  do
    playNextTick();
  while (status_ == Status::playing && !landed() && ticks_ <= ticks);
  return status_ != Status::dead && landed();
}

bool Trial::survives(Tick ticks) {
  while (status_ == Status::playing && ticks_ <= ticks)
    playNextTick();
  return status_ != Status::dead;
}

std::optional<Tick> Trial::ticksToDeath(Tick limit) {
  while (status_ == Status::playing && ticks_ <= limit) {
    playNextTick();
    if (cat_.grounded)
      limit = std::min(limit, ticks_ + kReactionTicks);
  }
  return status_ == Status::dead ? std::optional{ticks_} : std::nullopt;
}

// Flattened like `step`, since trials take a sixth of the solver's time.
[[gnu::noinline, gnu::flatten]] void Trial::playNextTick() {
  if (ticks_ == 0) {
    finishTick(context);
    status_ = context.status;
  } else {
    Surroundings later = context.around;
    later.now += ticks_;
    StepContext next{later, cat_, context.input, nullptr, nullptr};
    stepAlive(next);
    status_ = next.status;
  }
  ++ticks_;
}

bool forgivenessHarms(Trial& forgiven, Trial& strict) {
  const auto lookahead = static_cast<Tick>(forgiven.context.tuning.forgiveness_lookahead);
  const std::optional<Tick> death = forgiven.ticksToDeath(lookahead);
  return death && strict.survives(*death + kReactionTicks);
}

} // namespace pcat
