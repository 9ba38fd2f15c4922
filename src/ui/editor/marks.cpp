#include "ui/editor/marks.hpp"

#include "editor/tools/objects.hpp"
#include "game/run/forecast.hpp"
#include "ui/editor/commands.hpp"
#include "view/cat/figure.hpp"

namespace pcat::ui {
namespace {

using editor::Piece;
using editor::Tool;

/// Each costs a draw call, and a fill can make thousands for the moment that the picture is behind.
constexpr int kMostSwatches = 150;

void drawFrame(view::Canvas& canvas, const Rect& rect, Colour colour) {
  canvas.roundedFrame(rect.grown(4), 7, 6, view::faded(kInk, 0.55));
  canvas.roundedFrame(rect.grown(2.5), 6, 3, colour);
}

void drawWire(view::Canvas& canvas, Point from, Point to) {
  const Point sag = mix(from, to, 0.5) - Point{0, std::min(length(to - from) * 0.35, 120.0)};
  for (const auto& [colour, rim] : {std::pair{kInk, 1.5}, std::pair{kGold, 0.0}}) {
    canvas.curve(from, sag, to, 2.5 + 2 * rim, 2.5 + 2 * rim, colour);
    canvas.circle(from, 3.5 + rim, colour);
    canvas.circle(to, 5 + rim, colour);
  }
}

void drawBadge(view::Canvas& canvas, Point centre, Tool tool) {
  canvas.circle(centre, 11, kInk);
  canvas.circle(centre, 9.5, kGold);
  drawCommandIcon(canvas, static_cast<Command>(tool), centre, 13, kInk);
}

} // namespace

void drawGridLines(const Painter& painter, const Desk& desk) {
  const Viewport& viewport = desk.viewport;
  if (viewport.tileSize() < 15)
    return;
  const editor::Area seen = viewport.visibleCells();
  const Rect all = viewport.rectOf(seen);
  const double pixel = 1 / painter.unit;
  const Colour colour = view::faded(view::kWhite, 0.16);
  for (int column = 1; column < seen.columns(); ++column)
    painter.canvas.rect({all.left + column * viewport.tileSize(), all.top, pixel, all.height},
                        colour);
  for (int row = 1; row < seen.rows(); ++row)
    painter.canvas.rect({all.left, all.top + row * viewport.tileSize(), all.width, pixel}, colour);
}

void drawUnseenPieces(const Painter& painter, const Desk& desk, const LevelView& view) {
  const editor::Draft& draft = desk.draft();
  const CellPos shift = view.origin() - draft.origin;
  int swatches = 0;
  desk.viewport.visibleCells().forEachCell([&](CellPos cell) {
    const Tile tile = draft.tile(cell);
    const bool missing = tile != view.level().tile(cell + shift);
    if (tile == Tile::track)
      painter.canvas.circle(desk.viewport.rectOf(cell).centre(), desk.viewport.tileSize() * 0.12,
                            view::faded(kInk, 0.5));
    else if (tile != Tile::air && (missing || tile == Tile::bossMark || tile == Tile::boss) &&
             ++swatches <= kMostSwatches)
      desk.swatches.draw(painter, Piece::of(tile), desk.viewport.rectOf(cell), 0.8);
  });
}

void drawLinks(const Painter& painter, const Desk& desk, const LevelView& view) {
  const Viewport& viewport = desk.viewport;
  const auto middleOf = [&](CellPos cell) { return viewport.rectOf(cell).centre(); };
  if (view.origin() != desk.draft().origin)
    return;
  for (const editor::Link& link : view.preview().links)
    drawWire(painter.canvas, middleOf(link.from), middleOf(link.to));
  for (const Round& round : view.level().rounds()) {
    const Box& arena = round.arena;
    const editor::Area cells{cellPosOf(arena.corner()),
                             cellPosOf({arena.right - 1, arena.bottom - 1})};
    painter.canvas.roundedFrame(viewport.rectOf(cells), 8, 2.5, view::faded(kCoral, 0.8));
  }
  const std::optional<CellPos> anchor = desk.bench.anchor();
  if (anchor && desk.bench.tool() == Tool::link && editor::canLink(desk.draft().tile(*anchor)) &&
      desk.draft().tile(desk.pointedCell()) == Tile::air)
    drawWire(painter.canvas, middleOf(*anchor), desk.pointer);
}

void drawTrail(const Painter& painter, const Desk& desk, const LevelView& view) {
  const double tile = desk.viewport.tileSize();
  const std::vector<Vec>& trail = desk.trail;
  int cats = 0;
  Point last{-1000, -1000};
  const Point home = desk.viewport.rectOf(view.level().start()).centre(); // The real cat is there.
  // From the end, which matters most, and no more of them than a frame can afford.
  for (std::size_t index = trail.size(); index-- > 1 && cats < 24;) {
    const Point at = desk.viewport.pointOf(trail[index]);
    if (std::min(length(at - last), length(at - home)) < 2.2 * tile || !painter.screen.contains(at))
      continue;
    const view::Canvas::Local faint{painter.canvas, at, Point{1, 1} * (tile / 16), 0,
                                    cats++ == 0 ? 0.9 : 0.45};
    view::Pose pose{.facing = trail[index].x < trail[index - 1].x ? -1.0 : 1.0};
    for (std::size_t joint = 0; joint < pose.tail.size(); ++joint)
      pose.tail[joint] = view::restingTail(pose, joint, 0);
    view::drawCat(painter.canvas, pose, {.fur = view::rgb(0xffe1f0), .eyes = view::rgb(0xff8cc6)});
    last = at;
  }
}

void drawTargets(const Painter& painter, const Desk& desk) {
  const editor::Draft& draft = desk.draft();
  const Tool tool = desk.bench.tool();
  if (tool == Tool::link || tool == Tool::settings)
    desk.viewport.visibleCells().forEachCell([&](CellPos cell) {
      const Tile tile = draft.tile(cell);
      if (!(tool == Tool::link ? editor::canLink(tile) : editor::hasChoices(tile)))
        return;
      const auto continues = [&](CellPos step) {
        return step.column + step.row < 0 && draft.tile(cell + step) == tile;
      };
      if (std::ranges::none_of(editor::joinsOf(tile), continues))
        drawBadge(painter.canvas, desk.viewport.rectOf(cell).corner(), tool);
    });
  if (const std::optional<editor::Selection>& selection = desk.bench.selection()) {
    const Rect rect = desk.viewport.rectOf(selection->area);
    painter.canvas.rect(rect, view::faded(kGold, 0.16));
    drawFrame(painter.canvas, rect, kGold);
  }
}

void drawCursor(const Painter& painter, const Desk& desk) {
  const editor::Workbench& bench = desk.bench;
  const editor::Draft& draft = desk.draft();
  const CellPos cell = desk.pointedCell();
  const Tool tool = bench.tool();
  const Piece& piece = bench.piece();
  const std::optional<CellPos> anchor = bench.anchor();
  if (!draft.area().contains(cell) || bench.holdsClip() || (tool == Tool::select && anchor))
    return;

  editor::Area area{cell, cell};
  const std::optional<std::size_t> scenery = draft.sceneryAt(cell);
  const bool onScenery = tool == Tool::select || tool == Tool::settings
                             ? draft.tile(cell) == Tile::air
                             : bench.erasing() && piece.isScenery();
  const bool placing = paintsPieces(tool) && !anchor && draft.tile(cell) != Tile::start;
  if (anchor && tool == Tool::rectangle && !piece.comesSingly())
    area = editor::Area::between(*anchor, cell);
  else if (scenery && onScenery)
    area = draft.scenery[*scenery].area;
  else if (placing && piece.isScenery())
    area = editor::sceneryStandingAt(piece.scenery, cell).area;

  const Rect rect = desk.viewport.rectOf(area);
  const double side = std::max(rect.width, rect.height);
  if (placing)
    desk.swatches.draw(painter, piece,
                       {rect.centre().x - side / 2, rect.centre().y - side / 2, side, side}, 0.65);
  drawFrame(painter.canvas, rect, bench.erasing() ? kCoral : kCream);
  if (anchor && tool == Tool::rectangle && area.first != area.last)
    painter.text(
        text::tr("{columns} × {rows}", {{"columns", area.columns()}, {"rows", area.rows()}}),
        {rect.centre().x, rect.top - 18}, {.size = 18, .align = Align::centre, .outline = kInk});
}

void drawPadPointer(const Painter& painter, Point tip) {
  const view::Canvas::Local local{painter.canvas, tip, 1.3};
  painter.canvas.polygon({{-2, -4}, {17, 13}, {7, 14}, {-2, 22}}, kInk);
  painter.canvas.polygon({{0, 0.5}, {12.5, 11.5}, {6, 12.2}, {0, 17.5}}, kCream);
}

std::vector<Vec> arcFromPointer(const Desk& desk, const LevelView& view) {
  const CellPos cell = desk.pointedCell();
  const Vec start = view.level().catBoxIn(cell).centre();
  const std::vector<Vec> jump = game::jumpArc(view.tuning(), view.level().zone(cell)).path;
  std::vector<Vec> both;
  both.reserve(2 * jump.size() + 1);
  for (const Vec step : jump)
    both.push_back(start + Vec{-step.x, step.y});
  std::ranges::reverse(both);
  both.push_back(start);
  for (const Vec step : jump)
    both.push_back(start + step);
  return both;
}

} // namespace pcat::ui
