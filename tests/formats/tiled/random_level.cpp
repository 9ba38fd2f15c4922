#include "random_level.hpp"

#include "sim/mechanic.hpp"
#include "support/dice.hpp"

#include <fmt/core.h>

namespace pcat::test {
namespace {

using Rows = std::vector<std::string>;

template <typename Table>
auto anyOf(const Table& table, Dice& dice) {
  return table[dice.below(static_cast<int>(std::size(table)))];
}

template <typename Item>
void shuffle(std::vector<Item>& items, Dice& dice) {
  for (int count = static_cast<int>(items.size()); count > 1; --count)
    std::swap(items[count - 1], items[dice.below(count)]);
}

/// Neighbours are often alike, as the cells of a lift or a door are. The first cell is never blank.
template <typename Table, typename Field>
Rows randomRows(int columns, int rows, const Table& table, Field field, Dice& dice) {
  Rows grid(rows, std::string(columns, static_cast<char>(table[1].*field)));
  for (int row = 0; row < rows; ++row)
    for (int column = row == 0 ? 1 : 0; column < columns; ++column) {
      char& glyph = grid[row][column];
      if (column > 0 && dice.oneIn(4))
        glyph = grid[row][column - 1];
      else if (row > 0 && dice.oneIn(4))
        glyph = grid[row - 1][column];
      else
        glyph = static_cast<char>(anyOf(table, dice).*field);
    }
  return grid;
}

std::string randomValue(const Setting& setting, Dice& dice) {
  constexpr const char* kWords[] = {"north", "North", "1", "2", "0", "<&\"'>", "猫"};
  if (!setting.choices.empty())
    return std::string(anyOf(setting.choices, dice));
  if (setting.takesWord())
    return anyOf(kWords, dice);
  const double number = setting.min + (setting.max - setting.min) * dice.below(9) / 9;
  if (setting.unit == "count")
    return fmt::format("{:.0f}", number);
  return dice.oneIn(2) ? fmt::format("{}", number) : fmt::format("{:.2f}", number);
}

void addObjects(formats::LevelText& level, Dice& dice) {
  for (int row = 0; row < std::ssize(level.rows); ++row)
    for (int column = 0; column < std::ssize(level.rows[row]); ++column) {
      formats::ObjectText object{{column, row}};
      for (const Setting& setting : mechanicOf(static_cast<Tile>(level.rows[row][column])).settings)
        if (!dice.oneIn(3))
          object.settings.push_back({std::string(setting.name), randomValue(setting, dice)});
      shuffle(object.settings, dice);
      if (!object.settings.empty())
        level.objects.push_back(std::move(object));
    }
  shuffle(level.objects, dice);
}

void addHeader(formats::LevelText& level, Dice& dice) {
  constexpr const char* kKeys[] = {"name", "hint", "hint", "tuning", "zebra", "my <key>"};
  constexpr const char* kValues[] = {"",     "",     "gravity=500 jump_speed=300", "007", "a\tb",
                                     "true", "café", "]]> &amp; \"pcat 0\"",       "\\n"};
  for (int lines = dice.below(7); lines > 0; --lines)
    level.header.push_back({anyOf(kKeys, dice), anyOf(kValues, dice)});
  for (int lines = dice.below(3); lines > 0; --lines)
    level.comments.emplace_back(anyOf(kValues, dice));
}

} // namespace

formats::LevelText randomLevel(std::uint64_t seed) {
  Dice dice(seed);
  const int columns = 2 + dice.below(20);
  const int rows = 1 + dice.below(10);
  formats::LevelText level{.file = fmt::format("the level of seed {}", seed)};
  level.rows = randomRows(columns, rows, kTileKinds, &TileKind::tile, dice);
  level.rows[0][0] = static_cast<char>(Tile::start);
  if (dice.oneIn(2))
    level.zones = randomRows(columns, rows, kZones, &Named<Zone>::value, dice);
  if (dice.oneIn(2))
    level.looks = randomRows(columns, rows, kLooks, &Named<Look>::value, dice);
  addObjects(level, dice);
  addHeader(level, dice);
  return level;
}

} // namespace pcat::test
