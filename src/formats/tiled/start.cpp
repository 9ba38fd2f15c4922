#include "formats/tiled/start.hpp"

#include "formats/input_error.hpp"
#include "formats/tiled/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace pcat::formats::tiled {
namespace {

using Rows = std::vector<std::string>;

Tile tileAt(const Rows& rows, int column, int row) { return static_cast<Tile>(rows[row][column]); }

constexpr std::string_view kPlayerWords[] = {"player", "hero"};
constexpr std::string_view kStartWords[] = {"player", "hero", "start", "spawn"};

/// Things that games also spawn.
constexpr std::string_view kOtherThings[] = {"enem",   "monster", "boss",   "npc",
                                             "item",   "pickup",  "potion", "powerup",
                                             "weapon", "coin",    "chest"};

bool holdsAny(std::string_view label, std::span<const std::string_view> words) {
  const std::string letters = lettersOf(label);
  return std::ranges::any_of(
      words, [&](std::string_view word) { return letters.find(word) != std::string::npos; });
}

std::optional<StartRank> rankOf(std::string_view label) {
  const std::string lower = lowercase(label);
  StartRank rank{.otherLetters = lettersOf(label).size()};
  std::optional<std::size_t> firstWord;
  for (std::size_t i = 0; i < std::size(kStartWords); ++i)
    if (lower.find(kStartWords[i]) != std::string::npos) {
      rank.otherLetters -= kStartWords[i].size();
      firstWord = firstWord.value_or(i);
    }
  if (!firstWord)
    return std::nullopt;
  rank.word = *firstWord;
  rank.isVague = rank.otherLetters > 0 && rank.word >= std::size(kPlayerWords);
  return rank;
}

const std::string& classOf(const Object& object) {
  return object.type.empty() && object.tile ? object.tile->info->type : object.type;
}

std::string describe(const Object& object) {
  if (object.name.empty())
    return "the object " + inQuotes(classOf(object));
  if (rankOf(object.name))
    return "the object " + inQuotes(object.name);
  return fmt::format("the object {}, of class {}", inQuotes(object.name),
                     inQuotes(classOf(object)));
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
  for (Rows* layer : {&level.rows, &level.zones, &level.looks})
    if (!layer->empty())
      layer->insert(layer->begin(), kSkyRows, sky);
  for (ObjectText& object : level.objects)
    object.cell.row += kSkyRows;
  level.notes.push_back(
      fmt::format("there was no room above the ground, so {} rows of sky were added", kSkyRows));
}

} // namespace

std::optional<StartRank> startRank(const Object& object) {
  const auto byName = rankOf(object.name);
  const auto byClass = rankOf(classOf(object));
  auto rank = byName && byClass ? std::min(byName, byClass) : byName ? byName : byClass;
  if (!rank)
    return std::nullopt;
  const auto says = [&](std::span<const std::string_view> words) {
    return holdsAny(object.name, words) || holdsAny(classOf(object), words);
  };
  rank->isOtherThing = !says(kPlayerWords) && says(kOtherThings);
  rank->hasOtherName = !says(kPlayerWords) && !byName && !lettersOf(object.name).empty();
  return rank;
}

const Object* findStart(const Map& map) {
  const Object* best = nullptr;
  StartRank bestRank;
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
  const bool isOtherThing = start && startRank(*start)->isOtherThing;
  std::optional<CellPos> place = leftmostFloor(level.rows);
  std::string where = "on the leftmost floor";
  if (start && !(isOtherThing && place)) {
    place = cellPosOf(*start, map, area, level.rows);
    if (place)
      where = "at " + describe(*start);
  } else if (start) {
    level.notes.push_back("the cat does not start at " + describe(*start) +
                          ", which seems to be meant for something else");
  }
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
