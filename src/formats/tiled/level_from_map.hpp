#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// Turns a map into a level by the rules in docs/levels.md, and notes what it had to assume.
/// `terrain` is the layer that the user named, or empty. Throws `InputError`.
LevelText levelFromMap(const Map& map, const std::string& terrain);

} // namespace pcat::formats::tiled
