#pragma once

#include "pcat/sim/level.hpp"
#include "pcat/view/point.hpp"

namespace pcat::view {

/// The shape of a solid tile, in px from its cell's top-left corner. It comes from the table that
/// the mover reads, so the ground is drawn where it collides.
struct Outline {
  Point topLeft;
  Point topRight;
  Point bottomRight;
  Point bottomLeft;
};

Outline outlineOf(Tile tile);

/// Blocks, slopes, ice and rubber: what never moves or vanishes.
constexpr bool isBedrock(Tile tile) {
  const TileKind& kind = kindOf(tile);
  return kind.role == Role::solid && (kind.material & (kStone | kIce | kRubber)) != 0;
}

constexpr bool isSpikes(Tile tile) {
  return tile == Tile::spikesUp || tile == Tile::spikesDown || tile == Tile::spikesLeft ||
         tile == Tile::spikesRight;
}

/// The cell to draw at `place`. Outside the level, the bedrock along its edge goes on.
Cell shownCell(const Level& level, Place place);

} // namespace pcat::view
