#pragma once

// Ways to win a level that miss its point.

#include "playtester/game.hpp"

#include <optional>

namespace pcat::playtester {

/// Holding right, and jumping to a fixed beat.
struct Beat {
  Tick period = 0;
  Tick held = 0;  ///< How long each press lasts.
  Tick ticks = 0; ///< How long it takes to win.
};

/// The quickest beat that wins with no death in at most `limit` ticks.
std::optional<Beat> findBeat(Game& game, Tick limit);

/// A mechanic that the level has, and is won without.
struct NeedlessMechanic {
  std::string_view name;
  std::vector<Override> off; ///< What switches it off.
  Tick ticks = 0;
};

/// Switches off each mechanic in the level in turn, and has the solver try to win without it.
/// The tries share `work`. With none, each gets as much as `pcat check` would give it.
std::vector<NeedlessMechanic> findNeedlessMechanics(const Level& level, const TuningSheet& sheet,
                                                    std::optional<Work> work);

} // namespace pcat::playtester
