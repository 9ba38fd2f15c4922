#include "formats/tiled/level_from_map.hpp"

#include "formats/tiled/canvas.hpp"
#include "formats/tiled/header.hpp"
#include "formats/tiled/start.hpp"
#include "formats/tiled/terrain.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

bool isOwn(const Object& object) { return object.tile && object.tile->info->glyph; }

bool hasOwnTileset(const Map& map) {
  for (const auto& tileset : map.allTilesets)
    for (const auto& [id, tile] : tileset->tiles)
      if (tile.glyph)
        return true;
  return false;
}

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

} // namespace

LevelText levelFromMap(const Map& map, const std::string& terrainName) {
  const Terrain terrain =
      terrainName.empty() ? guessedTerrain(map) : namedTerrain(map, terrainName);
  const bool madeForPcat = hasOwnTileset(map);

  const Area area = areaOf(map, terrain);
  Canvas canvas(map, area);
  for (const Layer& layer : map.layers)
    if (madeForPcat || terrain.has(layer))
      canvas.lay(layer, terrain.has(layer), terrainName.empty() || terrain.has(layer));

  LevelText level{.file = map.file, .linkedFiles = map.linkedFiles};
  if (madeForPcat)
    readHeader(map.properties, level);
  if (!madeForPcat || canvas.guessedShapes())
    level.notes.push_back(describe(terrain) + "; each cell took the nearest of pcat's shapes");
  if (canvas.leftOut() > 0)
    level.notes.push_back(fmt::format(
        "left out, because they lie outside the map: {} tiles or objects", canvas.leftOut()));
  level.rows = std::move(canvas).finish();
  if (terrain.layers.empty() && isAllAir(level))
    failWithLayers(map, "no layer's name says that it is the terrain");
  if (!hasCat(level))
    placeCat(level, map, area);
  return level;
}

} // namespace pcat::formats::tiled
