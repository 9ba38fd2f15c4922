#pragma once

#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// The layers of a map whose tiles and objects are all solid.
struct Terrain {
  std::vector<const Layer*> layers; ///< In the map's order.
  std::string reason;               ///< Why those, to end a sentence.

  bool has(const Layer& layer) const;
};

/// The layers and groups with these names, in any case. Throws `InputError` if one is missing.
Terrain namedTerrain(const Map& map, const std::vector<std::string>& names);

/// The layers with a name that says so, else the only tile layer, else the groups with such a name.
/// There may be none.
Terrain guessedTerrain(const Map& map);

/// Throws an `InputError` that gives the cause and lists the layers to choose from.
[[noreturn]] void failWithLayers(const Map& map, std::string_view cause);

/// A sentence on which layers are terrain and why.
std::string describe(const Terrain& terrain);

} // namespace pcat::formats::tiled
