#pragma once

#include "sim/world.hpp"

namespace pcat {

/// Gathers what is solid in a level at one moment. An area is at most 31 tiles wide.
struct Surroundings {
  const Level& level;
  const World& world;
  const Tuning& tuning;
  Tick now = world.tick;

  /// Whether a solid cell is as good as air for now, as an open gate or a fallen block is.
  bool isOpen(CellPos cell) const;

  /// The tiles and level edges that are solid.
  Ground tilesIn(const Box& area) const;

  /// The same, and the lifts.
  Ground groundIn(const Box& area) const;

  bool fits(const Box& box) const { return !overlapsAny(groundIn(box), box); }

  Box boxOf(const Actor& actor) const { return actor.boxAt(world, now, tuning); }
};

/// The tiles and edges as they were drawn, with every gate shut and every block whole. Creatures
/// walk among these. The area and the result are in `frame`.
Ground drawnTilesIn(const LevelMap& map, const Box& area, Frame frame);

constexpr Solid liftSolid(Tile kind, const Box& box) {
  return {box, kind == Tile::oneWayLift ? kPlank : kStone, 0, 0};
}

/// Sets `grounded` and `tilt` for a cat that was put somewhere, or whose floor has just changed.
/// Returns what it stands on.
Materials feelForFloor(Cat& cat, const Surroundings& around);

} // namespace pcat
