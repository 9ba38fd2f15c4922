#pragma once

#include "sim/tile.hpp"

#include <string_view>
#include <variant>
#include <vector>

// pcat's own tileset: what is in it, and how its tiles are marked.

namespace pcat::formats::tiled {

/// What one tile of the tileset paints.
using Paint = std::variant<Tile, Zone, Look>;

/// Every tile, zone and look, in the order of their numbers in Tiled, which maps rely on. It fills
/// whole rows of the picture, with air in the spare places.
const std::vector<Paint>& tilesetLayout();

constexpr int kTilesetColumns = 8;
constexpr int kTilePixels = 16;

/// The picture's file is called this, with a number if that name is taken, and then ".png".
constexpr std::string_view kPictureStem = "pcat-tiles";

// A tile in any tileset with one of these properties is pcat's. The value is the glyph.
constexpr std::string_view kTileProperty = "pcat";
constexpr std::string_view kZoneProperty = "pcat-zone";
constexpr std::string_view kLookProperty = "pcat-look";

// What pcat calls the layers that it writes. It reads its tiles in layers of any name.
constexpr std::string_view kTerrainLayer = "terrain";
constexpr std::string_view kLooksLayer = "looks";
constexpr std::string_view kZonesLayer = "zones";
constexpr std::string_view kObjectsLayer = "objects";
constexpr std::string_view kPropsLayer = "props"; ///< This one must have its name.

} // namespace pcat::formats::tiled
