#include "view/scene/outline.hpp"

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

Cell shownCell(const Level& level, CellPos place) {
  if (level.contains(place))
    return level.cell(place);
  const CellPos edge{std::clamp(place.column, 0, level.columns() - 1),
                     std::clamp(place.row, 0, level.rows() - 1)};
  const Cell& cell = level.cell(edge);
  if (cell.tile == Tile::pipe && edge.column == place.column)
    return cell;
  if (!isBedrock(cell.tile))
    return {};

  // A slope goes on as a block, and only from a side that is a whole tile long.
  const Outline shape = outlineOf(cell.tile);
  const bool whole =
      (place.column >= 0 || shape.bottomLeft.y - shape.topLeft.y == 16) &&
      (place.column <= edge.column || shape.bottomRight.y - shape.topRight.y == 16) &&
      (place.row >= 0 || kindOf(cell.tile).floor == 0) &&
      (place.row <= edge.row || kindOf(cell.tile).ceiling == 0);
  return whole ? Cell{Tile::block, cell.material} : Cell{};
}

Seat seatOf(const Level& level, const Box& box) {
  constexpr int kSamples = 28;
  constexpr double kDeepestSink = 4.2;
  const double radius = toPixels(box.right - box.left) / 2;
  const int row = cellOf(box.bottom);
  Seat seat{.sink = 2 * radius};
  bool touching = false;
  bool sloping = false;
  for (int i = 0; i <= kSamples; ++i) {
    const Fixed x = box.left + (box.right - 1 - box.left) * i / kSamples;
    const int column = cellOf(x);
    const CellPos place{column, isBedrock(level.tile({column, row})) ? row : row + 1};
    const Tile tile = level.tile(place);
    if (!isBedrock(tile))
      continue;
    const double gap = toPixels(place.box().top - box.bottom) +
                       outlineOf(tile).topAt(toPixels(x - place.box().left));
    const double across = 2.0 * i / kSamples - 1;
    const double sink = gap + radius * (1 - std::sqrt(1 - across * across));
    touching = touching || std::abs(gap) < 0.5;
    sloping = sloping || (kindOf(tile).floor != 0 && gap < 2 * radius);
    if (gap > -0.5 && sink < seat.sink)
      seat = {sink, -std::asin(across)};
  }
  if (!touching || !sloping)
    return {};
  return {std::clamp(seat.sink, 0.0, kDeepestSink), std::clamp(seat.tilt, -kPi / 4, kPi / 4)};
}

} // namespace pcat::view
