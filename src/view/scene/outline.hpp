#pragma once

#include "sim/level.hpp"
#include "view/pixels/point.hpp"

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

/// The same shape, upside down in its cell.
constexpr Outline flipped(const Outline& shape) {
  const auto flip = [](Point corner) { return Point{corner.x, 16 - corner.y}; };
  return {flip(shape.bottomLeft), flip(shape.bottomRight), flip(shape.topRight),
          flip(shape.topLeft)};
}

/// Blocks, slopes, ice and rubber: the solids that are drawn as one mass. A fan is not among them.
constexpr bool isBedrock(Tile tile) {
  const TileKind& kind = kindOf(tile);
  return kind.role == Role::solid && (kind.material & (kStone | kIce | kRubber)) != 0 &&
         kind.direction == Direction::none;
}

constexpr bool isSlope(Tile tile) { return kindOf(tile).floor != 0 || kindOf(tile).ceiling != 0; }

/// `place` itself, or the cell on the level's edge that is nearest to it.
CellPos nearestCell(const Level& level, CellPos place);

/// The cell to draw at `place`. Outside the level, the bedrock and pipes along its edge go on.
Cell shownCell(const Level& level, CellPos place);

/// The sides of a cell of bedrock that neither bedrock nor a fan or belt touches.
struct OpenSides {
  bool above, below, left, right;
};

OpenSides openSidesOf(const Level& level, CellPos place);

/// How a round thing settles from its box onto the floor.
struct SlopeContact {
  double sink = 0; ///< px that it comes down.
  double tilt = 0; ///< The angle of the floor where it touches.
};

/// A box on a slope rests on its uphill corner. The circle inside it would hover, so it is drawn
/// let down until it touches. A box that stands on anything else is left as it is.
/// The result is as seen from within `frame`.
SlopeContact slopeContactOf(const Level& level, const Box& inLevel, Frame frame = {});

} // namespace pcat::view
