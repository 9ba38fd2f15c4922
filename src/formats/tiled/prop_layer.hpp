#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/element.hpp"
#include "formats/tiled/map.hpp"

// In a map, a prop is a rectangle that has the prop's name, in an object layer called "props".

namespace pcat::formats::tiled {

/// Its objects are numbered on from the level's other objects.
Element propLayer(const LevelText& level);

bool isPropLayer(const Map& map, const Layer& layer);

/// Adds the layer's props to a level that has its rows, and covers `area`. Throws `InputError`.
void readProps(const Map& map, const Layer& layer, const Area& area, LevelText& level);

} // namespace pcat::formats::tiled
