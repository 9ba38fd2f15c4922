#pragma once

#include "sim/tile.hpp"
#include "view/canvas/picture.hpp"

// The pictures for the Tiled tileset. Each is `cell` pixels square, on a clear background, and
// needs a display.

namespace pcat::view {

Picture paintSwatch(Tile tile, int cell);

// These lie over tiles in Tiled, so they let them show through.
Picture paintSwatch(Zone zone, int cell);
Picture paintSwatch(Look look, int cell);

} // namespace pcat::view
