#pragma once

#include "pcat/ground.hpp"
#include "sim/world.hpp"

namespace pcat {

/// Calls `visit(place, cell)` for each cell of the level that `area` overlaps.
template <typename Visit>
void forEachCell(const Level& level, const Box& area, Visit visit) {
  const int left = cellOf(std::max<Fixed>(area.left, 0));
  const int right = std::min(cellOf(area.right - 1), level.columns() - 1);
  const int bottom = std::min(cellOf(area.bottom - 1), level.rows() - 1);
  for (int row = cellOf(std::max<Fixed>(area.top, 0)); row <= bottom; ++row)
    for (int column = left; column <= right; ++column)
      visit(CellPos{column, row}, level.cell({column, row}));
}

/// The part of the cell at `place` that a tile of this kind takes up.
constexpr Box boundsOf(const TileKind& kind, CellPos place) {
  const Extent& px = kind.extent;
  return Box{px.left * kPixel, px.top * kPixel, px.right * kPixel, px.bottom * kPixel}.moved(
      place.box().corner());
}

/// Whether `place` holds an open gate or a fallen block, which are as good as air.
bool isGone(CellPos place, const Level& level, const World& world, const Tuning& tuning);

/// The tiles and level edges that are solid now in `area`, which is at most 31 tiles wide.
Ground tilesIn(const Box& area, const Level& level, const World& world, const Tuning& tuning);

/// The same, and the lifts.
Ground groundIn(const Box& area, const Level& level, const World& world, const Tuning& tuning);

constexpr Solid liftSolid(Tile kind, const Box& box) {
  return {box, kind == Tile::oneWayLift ? kPlank : kStone, 0, 0};
}

/// Whether a cat at `position` is clear of everything solid.
bool fits(Vec position, const Level& level, const World& world, const Tuning& tuning);

} // namespace pcat
