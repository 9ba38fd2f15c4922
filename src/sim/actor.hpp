#pragma once

#include "pcat/geometry.hpp"
#include "sim/tile.hpp"
#include "sim/tuning/tuning.hpp"

#include <vector>

namespace pcat {

/// A lift or a creature. It keeps to a timetable, so where it is follows from the tick alone:
/// it adds nothing to a `World`, and costs nothing while the cat is elsewhere.
struct Actor {
  Tile kind = Tile::lift; ///< lift, oneWayLift, vacuum, frog or crow.
  Box home{};             ///< Its box at one end of its beat.
  Vec travel{};           ///< From there to the other end, along one axis.
  Fixed headStart = 0;    ///< How far along a vacuum starts; how many beats a frog is ahead.

  /// A vacuum's height under `home` at each px of its beat, in half px.
  std::vector<std::int16_t> dips;

  Box range{}; ///< All that it can cover, under any tuning.

  bool isLift() const { return kind == Tile::lift || kind == Tile::oneWayLift; }

  Box boxAt(Tick tick, const Tuning& tuning) const;

  /// The ticks after which its motion repeats.
  Tick period(const Tuning& tuning) const;
};

} // namespace pcat
