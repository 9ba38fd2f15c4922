#include "pcat/view/outline.hpp"

namespace pcat::view {

Outline outlineOf(Tile tile) {
  const TileKind& kind = kindOf(tile);
  const auto drop = [](int rise) { return 8.0 * std::max(rise, 0); };
  const double top = kind.extent.top;
  const double bottom = kind.extent.bottom;
  return {{0, top + drop(kind.floor)},
          {16, top + drop(-kind.floor)},
          {16, bottom - drop(kind.ceiling)},
          {0, bottom - drop(-kind.ceiling)}};
}

Cell shownCell(const Level& level, Place place) {
  if (level.contains(place))
    return level.cell(place);
  const Place edge{std::clamp(place.column, 0, level.columns() - 1),
                   std::clamp(place.row, 0, level.rows() - 1)};
  const Cell& cell = level.cell(edge);
  if (!isBedrock(cell.tile))
    return {};

  // A slope goes on as a block, and only from a side that is a whole tile long.
  const Outline shape = outlineOf(cell.tile);
  const bool whole =
      (place.column >= 0 || shape.bottomLeft.y - shape.topLeft.y == 16) &&
      (place.column <= edge.column || shape.bottomRight.y - shape.topRight.y == 16) &&
      (place.row >= 0 || kindOf(cell.tile).floor == 0) &&
      (place.row <= edge.row || kindOf(cell.tile).ceiling == 0);
  return whole ? Cell{Tile::block, cell.material, Role::solid} : Cell{};
}

} // namespace pcat::view
