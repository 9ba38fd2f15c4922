// Levels far larger than the built-in ones, and ones in which the guide is of no use.

#include "puzzle.hpp"
#include "support/catch.hpp"
#include "support/dice.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// Rooms of 4 x 2 cells, with a single way between any two. It goes up and down through planks.
std::vector<std::string> drawMaze(int across, int down, Dice& dice) {
  std::vector<std::string> rows(3 * down + 1, std::string(5 * across + 1, '#'));
  const auto corner = [](CellPos room) { return CellPos{5 * room.column + 1, 3 * room.row + 1}; };
  const auto fill = [&](CellPos at, int width, int height, char glyph) {
    for (int row = at.row; row < at.row + height; ++row)
      rows[row].replace(at.column, width, width, glyph);
  };
  const auto isUndug = [&](CellPos room) {
    return room.column >= 0 && room.column < across && room.row >= 0 && room.row < down &&
           rows[corner(room).row][corner(room).column] == '#';
  };

  std::vector<CellPos> trail{{0, down - 1}};
  while (!trail.empty()) {
    const CellPos room = trail.back();
    fill(corner(room), 4, 2, '.');
    std::vector<CellPos> choices;
    for (const CellPos step : {CellPos{1, 0}, CellPos{-1, 0}, CellPos{0, 1}, CellPos{0, -1}})
      if (isUndug(room + step))
        choices.push_back(room + step);
    if (choices.empty()) {
      trail.pop_back();
      continue;
    }
    const CellPos next = choices[dice.below(static_cast<int>(choices.size()))];
    const CellPos later =
        corner({std::max(room.column, next.column), std::max(room.row, next.row)});
    if (next.row == room.row)
      fill(later + CellPos{-1, 0}, 1, 2, '.');
    else
      fill(later + CellPos{0, -1}, 4, 1, '-');
    trail.push_back(next);
  }
  rows[rows.size() - 2][1] = '@';
  rows[2][rows[2].size() - 2] = 'G';
  return rows;
}

} // namespace

TEST_CASE("the solver gets through a maze of 2,400 rooms", "[maze][slow]") {
  Dice dice{1};
  requireWon(Level(drawMaze(60, 40, dice)));
}

TEST_CASE("the solver gets through a maze whose walls all seem to have a way through",
          "[maze][slow]") {
  Dice dice{2};
  std::vector<std::string> rows = drawMaze(20, 15, dice);
  for (std::size_t row = 2; row < rows.size(); row += 3)
    for (std::size_t column = 5; column + 1 < rows[row].size(); column += 5)
      if (rows[row][column] == '#')
        rows[row][column] = 'v';
  requireWon(Level(rows));
}
