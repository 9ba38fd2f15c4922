#include "ui/widgets/level_card.hpp"

#include "text/translate.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"
#include "view/scene/outline.hpp"
#include "view/themes/theme.hpp"

namespace pcat::ui {
namespace {

std::optional<Colour> mapColour(const Cell& cell, const view::Palette& palette) {
  const Tile tile = cell.tile;
  const TileKind& kind = kindOf(tile);
  if (kind.colour >= 0)
    return view::kDropColours[kind.colour];
  if (cell.material == kIce || cell.material == kRubber)
    return cell.material == kIce ? view::kIceColour : view::kRubberColour;
  if (tile == Tile::oneWay || tile == Tile::pipe || tile == Tile::crumble)
    return palette.timber;
  return kind.role == Role::solid ? std::optional{palette.ground} : std::nullopt;
}

/// In px from the cell's corner.
void drawCell(view::Canvas& canvas, Tile tile, Colour body, Colour band) {
  if (isDrop(tile))
    return canvas.circle({8, 8}, 8, body);
  if (!view::isBedrock(tile))
    return canvas.rect({0, 0, 16, tile == Tile::oneWay ? 7.0 : 16.0}, body);
  const view::Outline shape = view::outlineOf(tile);
  canvas.quad(shape.topLeft, shape.topRight, shape.bottomRight, shape.bottomLeft, body);
  if (band != body)
    canvas.line(shape.topLeft, shape.topRight, 6, band);
}

/// The start of the level in miniature, clipped to `area`.
void drawMap(view::Canvas& canvas, const Rect& area, const Level& level) {
  const view::Palette& palette = view::paletteOf(level.info().theme);
  canvas.gradient(area, palette.sky[0], palette.sky[2]);

  const int rows = std::min(level.rows(), 22);
  const int columns = std::min(level.columns(), static_cast<int>(area.width / area.height * rows));
  const CellPos first{std::clamp(level.start().column - 8, 0, level.columns() - columns),
                      std::clamp(level.start().row - rows * 2 / 3, 0, level.rows() - rows)};
  const view::Canvas::Local cells{
      canvas, area.corner(), {area.width / columns, area.height / rows}};
  for (int row = 0; row < rows; ++row)
    for (int column = 0; column < columns; ++column) {
      const CellPos place{first.column + column, first.row + row};
      const std::optional<Colour> colour = mapColour(level.cell(place), palette);
      if (!colour)
        continue;
      const view::Canvas::Local cell{canvas, {column * 1.0, row * 1.0}, 1 / 16.0};
      const Tile above = view::shownCell(level, {place.column, place.row - 1}).tile;
      const bool surface = colour == palette.ground && !view::isBedrock(above);
      drawCell(canvas, level.tile(place), *colour, surface ? palette.band : *colour);
    }
}

std::string stateOf(const game::LevelRecord& record) {
  if (record.finished)
    return text::trIn("level", "Finished");
  if (record.skipped)
    return text::trIn("level", "Skipped");
  return record.open ? text::trIn("level", "New") : text::trIn("level", "Locked");
}

/// The best time, or how far the player has got with the level. It ends at `right`.
void drawTime(const Painter& painter, Point right, double limit, const game::LevelRecord& record) {
  view::TextStyle style{.size = 18, .colour = kMuted, .align = Align::right};
  if (record.best) {
    style.colour = kInk;
    painter.label(game::clockText(*record.best), right, limit, style);
  } else if (record.earlier) {
    painter.label(game::clockText(*record.earlier), right + Point{0, -8}, limit, style);
    style.size = 15;
    painter.label(text::trIn("under a time", "earlier version"), right + Point{0, 10}, limit,
                  style);
  } else {
    painter.label(stateOf(record), right, limit, style);
  }
}

} // namespace

void drawLevelCard(const Painter& painter, Rect card, const game::LevelRecord& record,
                   bool focused) {
  view::Canvas& canvas = painter.canvas;
  if (focused) {
    card = card.moved({0, -4});
    canvas.roundedFrame(card.grown(7), 24, 9, kGold);
  }
  drawCard(painter, card, 18);

  const Rect map{card.left + 10, card.top + 10, card.width - 20, card.height - 92};
  drawMap(canvas, map, *record.course.level);
  if (!record.open) {
    canvas.rect(map, view::faded(kSand, 0.82));
    drawLock(painter, map.centre(), 44, kMuted);
  }
  canvas.roundedFrame(map.grown(5), 15, 5.5, kCream); // Rounds the map's corners.

  const Point badge = map.corner() + Point{24, 24};
  canvas.circle(badge, 18, focused ? kGold : kCream);
  if (focused)
    view::drawPaw(canvas, badge, 22, kInk);
  else
    painter.text(std::to_string(record.course.index + 1), badge,
                 {.size = 18, .colour = kInk, .align = Align::centre});

  painter.label(levelName(record.course), {map.left + 6, map.bottom() + 23}, map.width - 12,
                {.size = 22, .colour = record.open ? kInk : kMuted});
  const double y = map.bottom() + 57;
  drawFishRow(painter, {map.left + 4, y}, 28, record.caught, record.fish, kInk);
  drawTime(painter, {map.right() - 6, y}, map.width - 18 - fishRowWidth(28, record.fish), record);
  if (record.medal != game::Medal::none)
    drawMedal(painter, {map.right() - 28, map.top + 27}, 40, record.medal);
}

} // namespace pcat::ui
