#include "formats/tiled/start.hpp"

#include "formats/input_error.hpp"
#include "formats/tiled/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

using Rows = std::vector<std::string>;

Tile tileAt(const Rows& rows, int column, int row) { return static_cast<Tile>(rows[row][column]); }

/// The fewer other letters the better, and then the earlier word.
std::optional<std::size_t> rankOf(std::string_view label) {
  constexpr std::string_view kWords[] = {"player", "hero", "start", "spawn"};
  const std::string lower = lowercase(label);
  std::size_t others = std::ranges::count_if(lower, [](char c) { return c >= 'a' && c <= 'z'; });
  std::optional<std::size_t> firstWord;
  for (std::size_t i = 0; i < std::size(kWords); ++i)
    if (lower.find(kWords[i]) != std::string::npos) {
      others -= kWords[i].size();
      firstWord = firstWord.value_or(i);
    }
  if (!firstWord)
    return std::nullopt;
  // "PlayerSpawnPoint" says more than "EnemySpawn", however long it is.
  const bool vague = others > 0 && *firstWord > 1;
  return (vague ? 1000 : 0) + std::min<std::size_t>(others, 200) * std::size(kWords) + *firstWord;
}

/// The free cell nearest to `wanted`, looking upward before sideways.
std::optional<CellPos> nearestFree(const Rows& rows, CellPos wanted) {
  std::optional<CellPos> best;
  int bestCost = 0;
  for (int row = 0; row < std::ssize(rows); ++row)
    for (int column = 0; column < std::ssize(rows[row]); ++column) {
      const int rise = wanted.row - row;
      const int cost = 3 * std::abs(column - wanted.column) + (rise >= 0 ? rise : -20 * rise);
      if (tileAt(rows, column, row) == Tile::air && (!best || cost < bestCost)) {
        best = CellPos{column, row};
        bestCost = cost;
      }
    }
  return best;
}

/// Of several floors in one column, the lowest.
std::optional<CellPos> leftmostFloor(const Rows& rows) {
  for (int column = 0; column < std::ssize(rows.front()); ++column)
    for (int row = static_cast<int>(rows.size()) - 2; row >= 0; --row)
      if (tileAt(rows, column, row) == Tile::air &&
          kindOf(tileAt(rows, column, row + 1)).role == Role::solid)
        return CellPos{column, row};
  return std::nullopt;
}

std::optional<CellPos> cellPosOf(const Object& start, const Map& map, const Area& area,
                                 const Rows& rows) {
  const Area feet = feetOf(start, map.cellSize);
  const auto inside = [](std::int64_t index, std::int64_t count) {
    return static_cast<int>(std::clamp<std::int64_t>(index, 0, count - 1));
  };
  return nearestFree(rows, {inside(feet.column - area.column, area.columns),
                            inside(feet.row - area.row, area.rows)});
}

/// The level's top edge is a wall, so ground that reaches it leaves nowhere to stand.
void addSky(LevelText& level) {
  constexpr int kSkyRows = 8;
  const std::string sky(level.rows.front().size(), static_cast<char>(Tile::air));
  const std::int64_t rows = std::ssize(level.rows) + kSkyRows;
  if (rows > kMaxSide || rows * std::ssize(sky) > kMaxCells)
    return;
  level.rows.insert(level.rows.begin(), kSkyRows, sky);
  level.notes.push_back(
      fmt::format("there was no room above the ground, so {} rows of sky were added", kSkyRows));
}

} // namespace

std::optional<std::size_t> startRank(const Object& object) {
  const bool typedByTile = object.type.empty() && object.tile;
  const auto byName = rankOf(object.name);
  const auto byType = rankOf(typedByTile ? object.tile->info->type : object.type);
  return byName && byType ? std::min(byName, byType) : byName ? byName : byType;
}

const Object* findStart(const Map& map) {
  const Object* best = nullptr;
  std::size_t bestRank = 0;
  for (const Layer& layer : map.layers)
    for (const Object& object : layer.objects)
      if (const auto rank = startRank(object); rank && (!best || *rank < bestRank)) {
        best = &object;
        bestRank = *rank;
      }
  return best;
}

Area feetOf(const Object& object, Point cellSize) {
  const Bounds bounds = boundsOf(object, cellSize);
  const double feet = std::max(bounds.high.y - 0.25, bounds.centre().y);
  return {std::llround(std::floor(bounds.centre().x)), std::llround(std::floor(feet)), 1, 1};
}

void placeCat(LevelText& level, const Map& map, const Area& area) {
  const Object* start = findStart(map);
  std::optional<CellPos> place = start ? cellPosOf(*start, map, area, level.rows) : std::nullopt;
  std::string where = "on the leftmost floor";
  if (place)
    where = "at the object " +
            inQuotes(rankOf(start->name) || start->type.empty() ? start->name : start->type);
  else
    place = leftmostFloor(level.rows);
  if (!place) {
    addSky(level);
    place = leftmostFloor(level.rows);
  }
  if (!place)
    throw InputError(level.file, 0,
                     "the terrain has no floor, and no object's name or type holds spawn, player, "
                     "hero or start, so the cat has nowhere to begin");
  level.rows[place->row][place->column] = static_cast<char>(Tile::start);
  level.notes.push_back(
      fmt::format("the cat starts {}, in cell {}, {}", where, place->column, place->row));
}

} // namespace pcat::formats::tiled
