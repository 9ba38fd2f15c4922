#include "game/run/simulation.hpp"

namespace pcat::game {

bool playTheSame(const Level& before, const Level& after) { return before.hash() == after.hash(); }

Simulation::Simulation(SharedLevel level, const TuningSheet& sheet)
    : level_(std::move(level)), tuning_(sheet.tuning()), world_(startWorld(*level_, tuning_)) {}

void Simulation::reload(SharedLevel level) {
  if (!playTheSame(*level_, *level))
    world_ = transplant(world_, *level, tuning_);
  level_ = std::move(level);
}

} // namespace pcat::game
