#include "game/tuning/presets.hpp"

#include "solver/repair/scaling.hpp"

namespace pcat::game {

using text::mark;

solver::Changes Preset::changesTo(const TuningSheet& own) const {
  solver::Changes changes = tempo == 1 ? solver::Changes{} : solver::atTempo(own, tempo);
  for (const Factor& factor : factors)
    changes = solver::merged(
        changes, solver::scaledBy(own, {&solver::constantNamed(factor.constant)}, factor.times));
  std::erase_if(changes,
                [&](const Override& each) { return each.value == own.get(*each.constant); });
  return changes;
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {mark("As built"), mark("The constants that this level was made for.")},
      {mark("The Moon"),
       mark("A sixth of the gravity: long, high, slow leaps."),
       0.41,
       {{"gravity", 0.165},
        {"jump_speed", 0.52},
        {"run_speed", 0.7},
        {"run_acceleration", 0.7},
        {"wall_jump_push", 0.55}}},
      {mark("Jupiter"),
       mark("Two and a half times the gravity, and the legs to match."),
       1.59,
       {{"gravity", 2.53}}},
      {mark("Underwater"),
       mark("The cat is slow to start and stop, and sinks gently."),
       0.6,
       {{"max_fall_speed", 0.58}, {"run_acceleration", 0.33}}},
      {mark("Zoomies"),
       mark("The cat runs half as fast again, and turns on a whisker."),
       1,
       {{"run_speed", 1.5}, {"run_acceleration", 2}, {"wall_jump_push", 1.3}}},
      {mark("Unforgiving"),
       mark("No late jumps, no early jumps, and no help round corners."),
       1,
       {{"coyote_time", 0}, {"jump_buffer_time", 0}, {"corner_correction", 0}}},
  };
  return all;
}

} // namespace pcat::game
