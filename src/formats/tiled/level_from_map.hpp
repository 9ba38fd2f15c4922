#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// Turns a map into a level by the rules in docs/tiled.md, and notes what it had to assume.
/// `terrain` has the layers that the user named, if any. Throws `InputError`.
LevelText levelFromMap(const Map& map, const std::vector<std::string>& terrain);

} // namespace pcat::formats::tiled
