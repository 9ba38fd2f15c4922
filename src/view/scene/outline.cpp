#include "view/scene/outline.hpp"

namespace pcat::view {

Outline outlineOf(Tile tile) {
  const TileKind& kind = kindOf(tile);
  const auto drop = [](int rise) { return 8.0 * std::max(rise, 0); };
  const double top = toPixels(kind.extent.top);
  const double bottom = toPixels(kind.extent.bottom);
  return {{0, top + drop(kind.floor)},
          {16, top + drop(-kind.floor)},
          {16, bottom - drop(kind.ceiling)},
          {0, bottom - drop(-kind.ceiling)}};
}

CellPos nearestCell(const Level& level, CellPos place) {
  return {std::clamp(place.column, 0, level.columns() - 1),
          std::clamp(place.row, 0, level.rows() - 1)};
}

Cell shownCell(const Level& level, CellPos place) {
  if (level.contains(place))
    return level.cell(place);
  const CellPos edge = nearestCell(level, place);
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

OpenSides openSidesOf(const Level& level, CellPos place) {
  const auto beside = [&](int right, int down) -> std::optional<Outline> {
    const Tile tile = shownCell(level, {place.column + right, place.row + down}).tile;
    const bool machine = kindOf(tile).direction != Direction::none;
    return isBedrock(tile) || machine ? std::optional(outlineOf(tile)) : std::nullopt;
  };
  const auto above = beside(0, -1);
  const auto below = beside(0, 1);
  const auto left = beside(-1, 0);
  const auto right = beside(1, 0);
  const TileKind& kind = kindOf(shownCell(level, place).tile);
  return {.above = kind.floor != 0 || !above || above->bottomAt(8) < 16,
          .below = !below || below->topAt(8) != 0,
          .left = !left || left->topRight.y == left->bottomRight.y,
          .right = !right || right->topLeft.y == right->bottomLeft.y};
}

SlopeContact slopeContactOf(const Level& level, const Box& inLevel, Frame frame) {
  constexpr int kSamples = 28;
  constexpr double kDeepestSink = 0.6; // As a share of the radius.
  const Box box = frame.convert(inLevel);
  const auto tileAt = [&](CellPos place) {
    return level.tile({place.column, frame.upsideDown ? -1 - place.row : place.row});
  };
  const double radius = toPixels(box.right - box.left) / 2;
  const int row = cellOf(box.bottom);
  SlopeContact contact{.sink = 2 * radius};
  bool touching = false;
  bool sloping = false;
  for (int i = 0; i <= kSamples; ++i) {
    const Fixed x = box.left + (box.right - 1 - box.left) * i / kSamples;
    const int column = cellOf(x);
    const CellPos place{column, isBedrock(tileAt({column, row})) ? row : row + 1};
    const Tile tile = tileAt(place);
    if (!isBedrock(tile))
      continue;
    const Outline shape = frame.upsideDown ? flipped(outlineOf(tile)) : outlineOf(tile);
    const double gap =
        toPixels(place.box().top - box.bottom) + shape.topAt(toPixels(x - place.box().left));
    const double across = 2.0 * i / kSamples - 1;
    const double sink = gap + radius * (1 - std::sqrt(1 - across * across));
    touching = touching || std::abs(gap) < 0.5;
    sloping = sloping || (shape.topLeft.y != shape.topRight.y && gap < 2 * radius);
    if (gap > -0.5 && sink < contact.sink)
      contact = {sink, -std::asin(across)};
  }
  if (!touching || !sloping)
    return {};
  return {std::clamp(contact.sink, 0.0, kDeepestSink * radius),
          std::clamp(contact.tilt, -kPi / 4, kPi / 4)};
}

} // namespace pcat::view
