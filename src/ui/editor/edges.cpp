#include "ui/editor/edges.hpp"

#include "text/translate.hpp"
#include "ui/widgets/prompts.hpp"

#include <utility>

namespace pcat::ui {
namespace {

constexpr std::array kSides{editor::kLeft, editor::kRight, editor::kUp, editor::kDown};
constexpr int kCellsForClick = 4;

void drawOutside(view::Canvas& canvas, const Rect& level, const Rect& screen) {
  const double top = std::clamp(level.top, 0.0, screen.height);
  const double bottom = std::clamp(level.bottom(), top, screen.height);
  const double left = std::clamp(level.left, 0.0, screen.width);
  const double right = std::clamp(level.right(), left, screen.width);
  for (const Rect& part :
       {Rect{0, 0, screen.width, top}, Rect{0, bottom, screen.width, screen.height - bottom},
        Rect{0, top, left, bottom - top}, Rect{right, top, screen.width - right, bottom - top}})
    canvas.rect(part, view::faded(kInk, 0.55));
  canvas.roundedFrame(level.grown(3), 4, 3, kCream);
}

} // namespace

Rect Edges::handleOf(CellPos side) const {
  const Rect level = desk_.viewport.rectOf(desk_.draft().area());
  const Point middle = desk_.viewport.rectOf(desk_.viewport.visibleCells()).centre();
  if (side.column != 0)
    return {side.column < 0 ? level.left - 27 : level.right() + 1, middle.y - 36, 26, 72};
  return {middle.x - 36, side.row < 0 ? level.top - 27 : level.bottom() + 1, 72, 26};
}

std::optional<CellPos> Edges::sideAtPointer() const {
  for (const CellPos side : kSides)
    if (handleOf(side).contains(desk_.pointer))
      return side;
  return std::nullopt;
}

bool Edges::grab() {
  if (const std::optional<CellPos> side = sideAtPointer()) {
    desk_.bench.cancel();
    held_ = {*side, desk_.pointedCell()};
  }
  return held();
}

void Edges::drag() {
  if (!held_)
    return;
  const CellPos shift = desk_.draft().origin - desk_.history().committed().origin;
  const CellPos moved = desk_.pointedCell() - shift - held_->from;
  const int cells = moved.column * held_->side.column + moved.row * held_->side.row;
  if (cells == held_->grown)
    return;
  held_->dragged = true;
  grow(*held_, cells);
}

void Edges::letGo() {
  if (!held_)
    return;
  if (!held_->dragged)
    grow(*held_, kCellsForClick);
  desk_.history().commit();
  held_.reset();
}

void Edges::cancel() {
  if (std::exchange(held_, std::nullopt))
    desk_.history().revert();
}

void Edges::grow(Hold& hold, int cells) {
  const editor::Draft& before = desk_.history().committed();
  editor::Area area = before.area();
  CellPos& corner = hold.side.column + hold.side.row < 0 ? area.first : area.last;
  corner = corner + CellPos{hold.side.column * cells, hold.side.row * cells};
  if (!editor::isAllowedSize(area))
    return;
  hold.grown = cells;
  desk_.history().change() = resized(before, area);
  desk_.viewport.follow(desk_.draft());
}

void Edges::draw(const Painter& painter) const {
  view::Canvas& canvas = painter.canvas;
  const editor::Area level = desk_.draft().area();
  drawOutside(canvas, desk_.viewport.rectOf(level), painter.screen);
  const std::optional<CellPos> active = held_ ? held_->side : sideAtPointer();
  for (const CellPos side : kSides) {
    const Rect handle = handleOf(side);
    canvas.roundedRect(handle, 11, active == side ? kGold : kCream);
    for (const Point arm : {Point{6, 0}, Point{0, 6}})
      canvas.line(handle.centre() - arm, handle.centre() + arm, 3.2, active == side ? kInk : kTeal);
  }
  if (!active)
    return;
  const std::string size =
      text::tr("{columns} × {rows}", {{"columns", level.columns()}, {"rows", level.rows()}});
  const Point at = handleOf(*active).centre() - Point{30.0 * active->column, 44.0 * active->row};
  drawPrompts(painter, at, static_cast<Align>(1 + active->column),
              {{"", size}, {"", text::tr("Drag to move this edge")}});
}

} // namespace pcat::ui
