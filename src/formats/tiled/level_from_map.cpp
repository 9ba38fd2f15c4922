#include "formats/tiled/level_from_map.hpp"

#include "formats/tiled/grid.hpp"
#include "formats/tiled/header.hpp"
#include "formats/tiled/left_out.hpp"
#include "formats/tiled/prop_layer.hpp"
#include "formats/tiled/start.hpp"
#include "formats/tiled/terrain.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

bool isOwn(const Object& object) { return object.tile && object.tile->info->isOwn(); }

bool hasCat(const LevelText& level) {
  return std::ranges::any_of(level.rows, [&](const std::string& row) {
    return row.find(static_cast<char>(Tile::start)) != std::string::npos;
  });
}

bool isAllAir(const LevelText& level) {
  return std::ranges::all_of(level.rows, [](const std::string& row) {
    return row.find_first_not_of(static_cast<char>(Tile::air)) == std::string::npos;
  });
}

/// An infinite map has no edges of its own, so the level reaches to all that matters in it.
Area areaOf(const Map& map, const Terrain& terrain) {
  Area area = map.area;
  if (!map.infinite)
    return area;
  for (const Layer& layer : map.layers)
    for (const Object& object : layer.objects)
      if (isOwn(object) || terrain.has(layer))
        area = around(area, snapped(boundsOf(object, map.cellSize)));
  if (const Object* start = findStart(map))
    area = around(area, feetOf(*start, map.cellSize));
  if (area.columns == 0)
    failWithLayers(map, "the map has no tiles, and no objects in a terrain layer");
  checkLevelSize(area.columns, area.rows, map.file);
  return area;
}

void noteGuesses(LevelText& level, const Terrain& terrain, const GridReport& report) {
  level.notes.push_back(describe(terrain) + "; each cell took the nearest of pcat's shapes");
  if (const Names ignored = ignoredLayers(report); !ignored.empty())
    level.notes.push_back(fmt::format("left out of the terrain: {}. To add one, give --terrain "
                                      "once for each layer that is solid",
                                      listed("layer", ignored)));
  if (report.squaredSlopes)
    level.notes.emplace_back("tiles that are called slopes, but have no collision shape, became "
                             "blocks: draw their shapes in Tiled's collision editor");
}

} // namespace

LevelText levelFromMap(const Map& map, const std::vector<std::string>& terrainNames) {
  const Terrain terrain =
      terrainNames.empty() ? guessedTerrain(map) : namedTerrain(map, terrainNames);
  const Area area = areaOf(map, terrain);
  Grid grid(map, area);
  for (const Layer& layer : map.layers)
    if (!isPropLayer(map, layer))
      grid.lay(layer, terrain.has(layer), terrainNames.empty() || terrain.has(layer));
  const GridReport& report = grid.report();

  LevelText level{.file = map.file, .linkedFiles = map.linkedFiles};
  grid.moveInto(level);
  for (const Layer& layer : map.layers)
    if (isPropLayer(map, layer))
      readProps(map, layer, area, level);
  level.leftOut = leftOutOf(map, report);
  if (isMadeForPcat(map))
    readHeader(map.properties, level);
  if (!isMadeForPcat(map) || report.guessedShapes || !terrainNames.empty())
    noteGuesses(level, terrain, report);
  if (report.outside > 0)
    level.notes.push_back(fmt::format(
        "left out, because they lie outside the map: {} tiles or objects", report.outside));
  if (terrain.layers.empty() && isAllAir(level))
    failWithLayers(map, "no layer's name says that it is the terrain");
  if (!hasCat(level))
    placeCat(level, map, area);
  return level;
}

} // namespace pcat::formats::tiled
