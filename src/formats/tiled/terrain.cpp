#include "formats/tiled/terrain.hpp"

#include "formats/input_error.hpp"
#include "formats/tiled/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace pcat::formats::tiled {
namespace {

using Layers = std::vector<const Layer*>;

std::string plainName(std::string_view name) { return lowercase(trimmed(name)); }

bool hasTerrainName(const Layer& layer) {
  constexpr std::string_view kNames[] = {"collision", "solid", "ground", "terrain",
                                         "platform",  "wall",  "main"};
  std::string name = plainName(layer.name);
  if (name.ends_with('s'))
    name.pop_back();
  return std::ranges::count(kNames, name) > 0;
}

template <typename Test>
Layers select(const std::vector<Layer>& layers, Test test) {
  Layers chosen;
  for (const Layer& layer : layers)
    if (test(layer))
      chosen.push_back(&layer);
  return chosen;
}

/// The layers that pass `test`, or lie at any depth in a group that does.
template <typename Test>
Layers selectWithGroups(const Map& map, Test test) {
  std::vector<bool> chosenGroups;
  const auto isChosen = [&](const Layer& layer) {
    return test(layer) || (layer.group && chosenGroups[*layer.group]);
  };
  for (const Layer& group : map.groups)
    chosenGroups.push_back(isChosen(group));
  return select(map.layers, isChosen);
}

Names namesOf(const Layers& layers) {
  Names names;
  for (const Layer* layer : layers)
    names.push_back(layer->name);
  return names;
}

Layers layersCalled(const Map& map, const std::string& name) {
  const std::string wanted = plainName(name);
  Layers layers = selectWithGroups(map, [&](const Layer& layer) { return layer.name == name; });
  if (layers.empty())
    layers =
        selectWithGroups(map, [&](const Layer& layer) { return plainName(layer.name) == wanted; });
  if (layers.empty())
    failWithLayers(map, "there is no layer called " + inQuotes(name));
  return layers;
}

} // namespace

bool Terrain::has(const Layer& layer) const { return std::ranges::binary_search(layers, &layer); }

Terrain namedTerrain(const Map& map, const std::vector<std::string>& names) {
  std::set<const Layer*> layers;
  for (const std::string& name : names)
    for (const Layer* layer : layersCalled(map, name))
      layers.insert(layer);
  return {{layers.begin(), layers.end()}, "as --terrain says"};
}

Terrain guessedTerrain(const Map& map) {
  if (Layers named = select(map.layers, hasTerrainName); !named.empty())
    return {named, "going by name"};
  Layers tiles = select(map.layers, [](const Layer& layer) { return layer.holdsTiles; });
  if (tiles.size() == 1)
    return {tiles, "the only tile layer"};
  return {selectWithGroups(map, hasTerrainName), "going by the group's name"};
}

void failWithLayers(const Map& map, std::string_view cause) {
  if (map.layers.empty())
    throw InputError(map.file, 0, "the map has no layer of tiles or objects");
  const auto any = [](const Layer& /*layer*/) { return true; };
  const std::string groups = listed(namesOf(select(map.groups, any)));
  throw InputError(map.file, 0,
                   fmt::format("{}. Name the terrain with --terrain LAYER. The layers are {}{}{}",
                               cause, listed(namesOf(select(map.layers, any))),
                               groups.empty() ? "" : ", and the groups ", groups));
}

std::string describe(const Terrain& terrain) {
  return fmt::format("the terrain is {}, {}", listed("layer", namesOf(terrain.layers)),
                     terrain.reason);
}

} // namespace pcat::formats::tiled
