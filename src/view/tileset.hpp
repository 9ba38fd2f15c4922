#pragma once

#include "view/canvas/picture.hpp"

namespace pcat::view {

constexpr int kTilesetColumns = 8;

/// Every one of `kTileKinds` in reading order, each `cell` pixels square, on a clear background.
/// It needs a display.
Picture paintTileset(int cell);

} // namespace pcat::view
