#pragma once

#include "playtester/windows.hpp"

namespace pcat::playtester {

/// What a player has learned of a level.
struct Practice {
  Route quick;     ///< The solver's way, made playable.
  Route forgiving; ///< The same, but round whatever is risky or tight, where there is a way round.
  std::optional<Window> tightest; ///< On the forgiving route.
};

/// Learns a level from any route that wins it, with about `budget` of work.
Practice practise(Game& game, const Route& route, Work budget);

} // namespace pcat::playtester
