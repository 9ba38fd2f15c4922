#pragma once

// Times and speeds that a level chooses itself follow `level_second`, so that a slower or a faster
// game keeps them in step with the cat.

#include "sim/tuning/tuning.hpp"

namespace pcat {

constexpr Fixed levelTicks(Fixed ticks, const Tuning& tuning) {
  return ticks * tuning.level_second / kTicksPerSecond;
}

constexpr Fixed levelSpeed(Fixed speed, const Tuning& tuning) {
  constexpr Fixed kFastest = 1200 * kPixel / kTicksPerSecond;
  return std::min(speed * kTicksPerSecond / tuning.level_second, kFastest);
}

/// How many of the level's own ticks pass during that tick of the game.
constexpr Fixed levelTicksDuring(Tick tick, const Tuning& tuning) {
  const auto passedBy = [&](Fixed end) { return end * kTicksPerSecond / tuning.level_second; };
  return passedBy(tick) - passedBy(tick - 1);
}

} // namespace pcat
