#pragma once

#include "sim/world.hpp"

#include <optional>

namespace pcat::solver {

class Guide;
class Search;

/// What stopped a search, as measured from the worlds that it saw.
struct Obstacle {
  enum class Kind : std::uint8_t {
    unknown, ///< Nothing stands out on the way to `cell`.
    walls,   ///< No way through open cells leads to the target.
    shut,    ///< The gate or door in `cell` is never opened.
    tooLate, ///< The door in `cell` shuts before the cat gets there.
    ledge,   ///< The one under `cell` is `needed` up, and the cat gets `managed` high there.
    height,  ///< The same for what hangs in `cell`, such as a fish.
    gap,     ///< One that starts at `cell` is `needed` wide, and the cat gets `managed` across.
    hazard,  ///< The cat dies in `cell`.
  };

  Kind kind = Kind::unknown;
  CellPos cell{};
  Fixed needed = 0;
  Fixed managed = 0;
  Harm harm = Harm::none; ///< Of a hazard, or `spikes` for a gap that is a bed of them.

  /// The gate or door that stays shut because of this, if the cat was on its way to open it.
  std::optional<CellPos> keepsShut;
};

Obstacle findObstacle(const Search& search, Guide& guide, const Level& level);

} // namespace pcat::solver
