#pragma once

#include "formats/level/level_text.hpp"

// A level's header and comments, as the custom properties of a map.
//
// Tiled sorts properties and allows each name once. So a key that repeats has a line for each of
// its values, and "pcat:order" lists the keys if they were not in the usual order.

namespace pcat::formats::tiled {

std::vector<Property> propertiesFor(const LevelText& level);

/// Fills in the level's header and comments, and notes any property that a header cannot hold.
void readHeader(const std::vector<Property>& properties, LevelText& level);

} // namespace pcat::formats::tiled
