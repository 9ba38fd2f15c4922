#pragma once

#include "formats/tiled/grid.hpp"
#include "formats/tiled/names.hpp"

namespace pcat::formats::tiled {

/// All that a map holds and its level does not, as phrases such as "the image layer 'Sky'".
Names leftOutOf(const Map& map, const GridReport& report);

/// The layers that are not terrain, and hold something that the level does not show.
Names ignoredLayers(const GridReport& report);

} // namespace pcat::formats::tiled
