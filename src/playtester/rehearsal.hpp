#pragma once

#include "playtester/random.hpp"
#include "playtester/route.hpp"

namespace pcat::playtester {

/// What part of a guide to polish, and with about how much work.
struct Scope {
  Work budget = 0;
  Tick from = 0;
  int spare = 0; ///< So many waypoints at its end are only followed.
};

/// Plays through `guide` once from the level's start, and polishes it a few seconds at a time.
/// The guide may have splices. The result has none, and wins: at worst it is `proven`.
Route rehearse(Game& game, Random& random, const Route& proven, std::span<const Waypoint> guide,
               Scope scope);

} // namespace pcat::playtester
