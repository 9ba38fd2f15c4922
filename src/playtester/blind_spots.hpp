#pragma once

#include "playtester/route.hpp"

namespace pcat::playtester {

struct BlindSpot {
  CellPos place{};  ///< Where the cat sets off.
  CellPos unseen{}; ///< What it is bound for.
};

/// Places where `route` passes its last chance to turn back while the game's camera, at 16:9, has
/// not shown where it leads in time for a player to react.
std::vector<BlindSpot> findBlindSpots(Game& game, const Route& route);

} // namespace pcat::playtester
