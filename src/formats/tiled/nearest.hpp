#pragma once

#include "formats/tiled/coverage.hpp"

// Chooses among pcat's shapes: the nearest is the one that differs in the fewest pixels.

namespace pcat::formats::tiled {

/// Air, a block or a slope.
Tile nearestShape(const Mask& mask);

/// What a tile stands for, once flipped and then turned clockwise by `degrees`.
/// Another game's tile is a block, a slope or a one-way platform. Of pcat's own, slopes, spikes,
/// fans and belts become the kind that faces the new way, and the others stay what they are.
Tile nearestTile(const TileRef& tile, double degrees, Budget& budget);

/// The nearest shape to two in one cell.
Tile merged(Tile a, Tile b);

} // namespace pcat::formats::tiled
