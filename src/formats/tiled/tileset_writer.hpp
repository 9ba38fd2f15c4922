#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/map.hpp"
#include "formats/tiled/tileset_layout.hpp"

namespace pcat::formats::tiled {

/// The bytes of the tileset's picture, from assets/tiled.
std::string_view tilesetPicture();

/// The text of assets/tiled/pcat.tsx.
std::string writeTileset();

/// The same tileset for a map to hold as its first, with the file `picture` as its picture.
Element embeddedTileset(const std::string& picture);

/// The number by which such a map paints something. It is 0 for air, no zone and the plain look.
Gid gidOf(const Paint& paint);

} // namespace pcat::formats::tiled
