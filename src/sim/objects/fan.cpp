// A fan is a block that fills a line of cells with wind. zones/wind.cpp says what wind does.

#include "sim/mechanic.hpp"

namespace pcat {
namespace {

constexpr int kUsualFanReach = 6;
constexpr Setting kFanSettings[] = {
    {"reach", "count", 1, 100, "How many tiles its wind goes, if no solid is in the way."}};

bool stopsWind(Tile tile) { return kindOf(tile).role == Role::solid && tile != Tile::oneWay; }

void spawnFan(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Direction direction = kindOf(map.tile(cell)).direction;
  const Fixed reach = map.number(cell, kFanSettings[0]).value_or(kUsualFanReach);
  objects.winds.resize(static_cast<std::size_t>(map.columns()) * map.rows());
  for (Fixed distance = 1; distance <= reach; ++distance) {
    cell = cell + stepOf(direction);
    if (!map.contains(cell) || stopsWind(map.tile(cell)))
      break;
    objects.winds[map.indexOf(cell)].add(direction);
  }
}

} // namespace

extern const Mechanic kFan{.spawn = spawnFan, .settings = kFanSettings};

} // namespace pcat
