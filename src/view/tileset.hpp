#pragma once

#include "sim/level.hpp"
#include "view/canvas/picture.hpp"

// The pictures for the Tiled tileset. Each is `cell` pixels square, on a clear background.

namespace pcat::view {

Picture paintSwatch(Tile tile, int cell);

// These lie over tiles in Tiled, so they let them show through.
Picture paintSwatch(Zone zone, int cell);
Picture paintSwatch(Look look, int cell);

// These two are for the editor's palette.

/// A small mound of ground in a material.
Picture paintLump(Look look, int side);

/// A prop, as large as fits in the middle of the square.
Picture paintSwatch(const Prop& prop, int side);

} // namespace pcat::view
