#include "view/scene/rooms.hpp"

#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

// In cells.
constexpr int kHighestRoof = 13;
constexpr int kWidestShaft = 10;
constexpr int kWidestPit = 32;

/// A bough or a glass roof makes no room of what is under it.
bool letsLightThrough(Look look) {
  return look == Look::hedge || look == Look::leaves || look == Look::bark || look == Look::glass;
}

} // namespace

Rooms::Rooms(const Level& level)
    : level_(&level), marks_(static_cast<std::size_t>(level.columns()) * level.rows()) {
  for (int column = 0; column < level.columns(); ++column)
    markRoofed(column);
  for (int row = 0; row < level.rows(); ++row)
    for (int column = 0; column < level.columns(); ++column)
      if (at({column, row}) == Mark::roofed)
        judgeFrom({column, row});
  for (int row = 1; row < level.rows(); ++row)
    bridgeGaps(row);
}

void Rooms::markRoofed(int column) {
  int roof = -1;
  for (int row = 0; row < level_->rows(); ++row) {
    if (!isBedrock(level_->tile({column, row})))
      continue;
    at({column, row}) = Mark::solid;
    const bool roofed = roof >= 0 && row - roof - 1 <= kHighestRoof;
    if (roofed)
      for (int between = roof + 1; between < row; ++between)
        at({column, between}) = Mark::roofed;
    // Nor does a shelf of ice or rubber out of doors, but within a room it is one more ceiling.
    const bool shelf = !roofed && shownCell(*level_, {column, row}).material != kStone;
    roof = shelf || letsLightThrough(level_->look({column, row})) ? -1 : row;
  }
}

/// Gathers the roofed cells that join `start`, and decides for all of them at once.
void Rooms::judgeFrom(CellPos start) {
  std::vector<CellPos> cells{start};
  at(start) = Mark::seen;
  int floors = 0;
  int doors = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [column, row] = cells[i];
    floors += at({column, row + 1}) == Mark::solid ? 1 : 0;
    for (const CellPos next : {CellPos{column - 1, row}, CellPos{column + 1, row},
                               CellPos{column, row - 1}, CellPos{column, row + 1}}) {
      if (!level_->contains(next))
        continue;
      doors += at(next) == Mark::open ? 1 : 0;
      if (at(next) == Mark::roofed) {
        at(next) = Mark::seen;
        cells.push_back(next);
      }
    }
  }
  if (floors > doors)
    for (const CellPos cell : cells)
      at(cell) = Mark::indoors;
}

/// A hole in the roof or the floor does not cut a room in two.
void Rooms::bridgeGaps(int row) {
  int left = -1;
  for (int column = 0; column < level_->columns(); ++column) {
    if (at({column, row}) != Mark::solid && at({column, row}) != Mark::indoors)
      continue;
    if (left >= 0 && column > left + 1 && belongsToRoom(left, column, row))
      for (int between = left + 1; between < column; ++between)
        at({between, row}) = Mark::indoors;
    left = column;
  }
}

/// Of the open cells in `row` between two columns, each of which is solid or indoors there.
bool Rooms::belongsToRoom(int left, int right, int row) {
  int open = 0;
  int indoors = 0;
  for (int column = left + 1; column < right; ++column) {
    const Mark above = at({column, row - 1});
    indoors += above == Mark::indoors ? 1 : 0;
    open += above != Mark::indoors && above != Mark::solid ? 1 : 0;
  }
  const bool besideRoom = at({left, row}) == Mark::indoors || at({right, row}) == Mark::indoors;
  if (open == 0)
    return (besideRoom || indoors > 0) && right - left <= kWidestPit;
  const bool underHole = at({left, row - 1}) == Mark::solid && at({right, row - 1}) == Mark::solid;
  const bool betweenRooms = at({left, row}) == at({right, row});
  return besideRoom && (underHole || betweenRooms) && right - left <= kWidestShaft;
}

} // namespace pcat::view
