#pragma once

#include "formats/history/constant_history.hpp"
#include "playtester/rating.hpp"
#include "sim/playback.hpp"
#include "support/scene.hpp"

namespace pcat::test {

/// The rules of the first release, so that the tests stay green whatever config.hpp holds.
inline TuningSheet fixedRules() { return formats::firstRules(); }

inline playtester::Rating rated(const Level& level,
                                const playtester::Skill& skill = playtester::kGoodPlayer) {
  return playtester::rate(level, fixedRules(), skill);
}

/// A run-up of ten tiles, a bottomless gap, and the goal.
inline Level gapOf(int tiles) {
  const std::string air(tiles, '.');
  std::vector<std::string> rows(6);
  rows.push_back("@........." + air + "......G.");
  rows.push_back("##########" + air + "########");
  return Level{rows};
}

} // namespace pcat::test
