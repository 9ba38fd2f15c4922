#include "ui/editor/minimap.hpp"

#include "ui/widgets/parts.hpp"
#include "view/themes/theme.hpp"

#include <utility>

namespace pcat::ui {
namespace {

/// It is drawn from samples this far apart, so a huge level costs no more than a small one.
constexpr double kGrain = 1.5;

Rect mapArea(const Desk& desk) {
  const Rect room = minimapCard(desk).grown(-9);
  const editor::Area level = desk.draft().area();
  const double scale = std::min(room.width / level.columns(), room.height / level.rows());
  // A very long or tall level is stretched across, so that it is more than a line.
  const Point size{std::max(level.columns() * scale, 30.0), std::max(level.rows() * scale, 30.0)};
  return {room.centre().x - size.x / 2, room.centre().y - size.y / 2, size.x, size.y};
}

void drawGround(view::Canvas& canvas, const Rect& map, const editor::Draft& draft, Colour colour) {
  const editor::Area level = draft.area();
  const int columns = std::min(level.columns(), static_cast<int>(map.width / kGrain));
  const int rows = std::min(level.rows(), static_cast<int>(map.height / kGrain));
  const view::Canvas::Local samples{canvas, map.corner(), {map.width / columns, map.height / rows}};
  for (int row = 0; row < rows; ++row) {
    int run = 0;
    for (int column = 0; column <= columns; ++column) {
      const CellPos cell{column * level.columns() / columns, row * level.rows() / rows};
      if (kindOf(draft.tile(cell)).role == Role::solid)
        ++run;
      else if (const double length = std::exchange(run, 0); length > 0)
        canvas.rect({column - length, 1.0 * row, length, 1}, colour);
    }
  }
}

} // namespace

Rect minimapCard(const Desk& desk) {
  const Rect screen = desk.viewport.screen();
  return {screen.right() - kEdge - 290, screen.bottom() - kEdge - 72, 290, 72};
}

Point placeOnMinimap(const Desk& desk, Point point) {
  const Rect map = mapArea(desk);
  const editor::Area level = desk.draft().area();
  return {(point.x - map.left) / map.width * level.columns(),
          (point.y - map.top) / map.height * level.rows()};
}

void drawMinimap(const Painter& painter, const Desk& desk, Theme theme) {
  view::Canvas& canvas = painter.canvas;
  const view::Palette& palette = view::paletteOf(theme);
  const editor::Draft& draft = desk.draft();
  const Rect map = mapArea(desk);
  drawCard(painter, minimapCard(desk), 18);
  canvas.gradient(map, palette.sky[0], palette.sky[2]);
  drawGround(canvas, map, draft, palette.ground);

  const auto pointOf = [&](CellPos cell) {
    return map.corner() + Point{map.width * cell.column / draft.area().columns(),
                                map.height * cell.row / draft.area().rows()};
  };
  const editor::Area seen = desk.viewport.visibleCells();
  const Point from = pointOf(seen.first);
  const Point size = pointOf(seen.last + CellPos{1, 1}) - from;
  canvas.roundedFrame(Rect{from.x, from.y, size.x, size.y}.grown(3), 5, 3, kCoral);
}

} // namespace pcat::ui
