#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// The name of the tileset's picture, in assets/tiled.
constexpr const char* kPictureName = "pcat-tiles.png";

/// Tiles in each row of the picture. They follow `kTileKinds`, 16 px square.
constexpr int kPictureColumns = 8;

/// The bytes of that picture.
std::string_view tilesetPicture();

/// The text of assets/tiled/pcat.tsx.
std::string writeTileset();

/// A map that holds all of `level` and its own copy of the tileset, whose picture is the file
/// `picture`. Throws `InputError` if the level has text that Tiled cannot store.
std::string writeMap(const LevelText& level, Syntax syntax, const std::string& picture);

} // namespace pcat::formats::tiled
