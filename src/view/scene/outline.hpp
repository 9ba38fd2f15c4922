#pragma once

#include "sim/level.hpp"
#include "view/canvas/point.hpp"

namespace pcat::view {

/// The shape of a solid tile, in px from its cell's top-left corner. It comes from the table that
/// the mover reads, so the ground is drawn where it collides.
struct Outline {
  Point topLeft;
  Point topRight;
  Point bottomRight;
  Point bottomLeft;

  constexpr double topAt(double x) const { return mix(topLeft.y, topRight.y, x / 16); }
  constexpr double bottomAt(double x) const { return mix(bottomLeft.y, bottomRight.y, x / 16); }
};

Outline outlineOf(Tile tile);

/// Blocks, slopes, ice and rubber: what never moves or vanishes.
constexpr bool isBedrock(Tile tile) {
  const TileKind& kind = kindOf(tile);
  return kind.role == Role::solid && (kind.material & (kStone | kIce | kRubber)) != 0;
}

/// The cell to draw at `place`. Outside the level, the bedrock and pipes along its edge go on.
Cell shownCell(const Level& level, CellPos place);

/// How a round thing settles from its box onto the floor.
struct Seat {
  double sink = 0; ///< px that it comes down.
  double tilt = 0; ///< The angle of the floor where it touches.
};

/// A box on a slope rests on its uphill corner. The circle inside it would hover, so it is drawn
/// let down until it touches. A box that stands on anything else gets no seat.
Seat seatOf(const Level& level, const Box& box);

} // namespace pcat::view
