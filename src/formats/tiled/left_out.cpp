#include "formats/tiled/left_out.hpp"

#include "formats/tiled/tileset_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

/// Tilesets whose pictures are not the ones that come with pcat.
Names tilesetsWithArt(const Map& map) {
  Names names;
  for (const auto& tileset : map.allTilesets)
    if (!tileset->hasPcatPicture)
      names.push_back(tileset->name);
  return names;
}

Names layersWithProperties(const Map& map) {
  Names names;
  for (const std::vector<Layer>* layers : {&map.groups, &map.layers})
    for (const Layer& layer : *layers)
      if (!layer.properties.empty())
        names.push_back(layer.name);
  return names;
}

template <typename Test>
Names layersThat(const GridReport& report, Test test) {
  Names names;
  for (const LayerUse& use : report.layers)
    if (test(use))
      names.push_back(use.layer->name);
  return names;
}

bool isUsed(const LayerUse& use) { return use.someUsed; }
bool isUnused(const LayerUse& use) { return use.someUnused && !use.someUsed; }
bool isPartlyUsed(const LayerUse& use) { return use.someUnused && use.someUsed; }

bool losesLabels(const LayerUse& use) {
  return use.someUsed && std::ranges::any_of(use.layer->objects, hasMoreThanSettings);
}

/// Whether converting back would give other layers than the map has.
bool losesLayering(const Map& map, const GridReport& report) {
  const Names used = layersThat(report, isUsed);
  std::ptrdiff_t usual = 0;
  for (const std::string_view name : {kTerrainLayer, kLooksLayer, kZonesLayer, kObjectsLayer})
    usual += std::ranges::count(used, name) > 0 ? 1 : 0;
  return !map.groups.empty() || (used.size() > 1 && std::ssize(used) > usual);
}

Names keysOf(const Properties& properties) {
  Names names;
  for (const Property& property : properties)
    names.push_back(property.key);
  return names;
}

} // namespace

Names leftOutOf(const Map& map, const GridReport& report) {
  Names phrases;
  const auto add = [&](std::string_view lead, std::string_view noun, const Names& names) {
    if (!names.empty())
      phrases.push_back(fmt::format("{} {}", lead, listed(noun, names)));
  };
  add("the", "image layer", map.imageLayers);
  add("the", "layer", layersThat(report, isUnused));
  add("some of the", "layer", layersThat(report, isPartlyUsed));
  add("the art of the", "tileset", tilesetsWithArt(map));
  add("the properties of the", "layer", layersWithProperties(map));
  add("the names and properties of objects in the", "layer", layersThat(report, losesLabels));
  if (!map.properties.empty() && !isMadeForPcat(map))
    phrases.push_back("the map's properties " + listed(keysOf(map.properties)));
  if (report.covered > 0)
    phrases.push_back(fmt::format("the tiles that others cover ({})", report.covered));
  if (losesLayering(map, report))
    phrases.emplace_back("the division into layers and groups");
  return phrases;
}

Names ignoredLayers(const GridReport& report) {
  return layersThat(report, [](const LayerUse& use) { return use.someUnused && !use.isTerrain; });
}

} // namespace pcat::formats::tiled
