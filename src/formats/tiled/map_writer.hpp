#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// A map that holds all of `level` and its own copy of the tileset, whose picture is the file
/// `picture`. Throws `InputError` if the level has a wrong setting, or text that Tiled cannot
/// store.
std::string writeMap(const LevelText& level, Syntax syntax, const std::string& picture);

} // namespace pcat::formats::tiled
