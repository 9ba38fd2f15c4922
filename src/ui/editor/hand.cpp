#include "ui/editor/hand.hpp"

#include "editor/tools/objects.hpp"
#include "ui/editor/minimap.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using game::Control;

// In a `Painter`'s units, and for a second.
constexpr double kScrollSpeed = 900;
constexpr double kStickSpeed = 760;
constexpr double kWheelStep = 90;

/// A drag or a pad's pointer that comes this near to the screen's edge scrolls.
constexpr double kScrollMargin = 14;

Point directionOf(const Controls& controls, Control left, Control right, Control up, Control down) {
  return {1.0 * (controls.holds(right) - controls.holds(left)),
          1.0 * (controls.holds(down) - controls.holds(up))};
}

} // namespace

bool Hand::onLevel() const {
  const Point at = desk_.pointer;
  if (drag_ != Drag::none)
    return drag_ == Drag::tool;
  return !context_.toolbar.covers(at) && !context_.findings.card().contains(at) &&
         !minimapCard(desk_).contains(at) && !context_.edges.pointedAt();
}

void Hand::point(const Pointer& pointer) {
  moveTo(pointer.at);
  switch (pointer.kind) {
  case Pointer::Kind::moved:
    break;
  case Pointer::Kind::pressed:
    return pressMain();
  case Pointer::Kind::back:
    if (drag_ == Drag::none && onLevel()) {
      drag_ = Drag::tool;
      desk_.bench.press(desk_.pointedCell(), true);
    }
    break;
  case Pointer::Kind::middlePressed:
    drag_ = drag_ == Drag::none ? Drag::view : drag_;
    break;
  case Pointer::Kind::released:
  case Pointer::Kind::otherReleased:
    return letGo();
  case Pointer::Kind::wheelUp:
  case Pointer::Kind::wheelDown:
  case Pointer::Kind::wheelLeft:
  case Pointer::Kind::wheelRight:
    return turnWheel(pointer);
  }
}

void Hand::pressMain() {
  const Point at = desk_.pointer;
  if (drag_ != Drag::none)
    return;
  if (const Toolbar::Button* button = context_.toolbar.buttonAt(at)) {
    context_.pressButton(Toolbar::Button{*button});
  } else if (context_.findings.card().contains(at)) {
    desk_.bench.cancel();
    context_.findings.click(at);
  } else if (minimapCard(desk_).contains(at)) {
    drag_ = Drag::minimap;
    moveTo(at);
  } else if (context_.toolbar.covers(at)) {
    return;
  } else if (context_.edges.grab()) {
    drag_ = Drag::edge;
  } else if (context_.controls.holds(Control::space)) {
    drag_ = Drag::view;
  } else {
    drag_ = Drag::tool;
    pressedOn_ = desk_.draft().tile(desk_.pointedCell());
    desk_.bench.press(desk_.pointedCell());
  }
}

void Hand::moveTo(Point point) {
  const Point from = std::exchange(desk_.pointer, point);
  if (drag_ == Drag::view)
    desk_.viewport.pan(from - point);
  else if (drag_ == Drag::minimap)
    desk_.viewport.centreOn(placeOnMinimap(desk_, point));
  else if (drag_ == Drag::edge)
    context_.edges.drag();
  desk_.bench.moveTo(desk_.pointedCell());
}

/// A click with the settings tool opens settings. So does one that puts down a sign, or that
/// would paint a thing over itself.
void Hand::letGo() {
  editor::Workbench& bench = desk_.bench;
  const CellPos cell = desk_.pointedCell();
  const bool clicked = bench.anchor() == cell && !bench.erasing();
  const editor::Tool tool = bench.tool();
  drag_ = Drag::none;
  context_.edges.letGo();
  bench.release();

  const Tile tile = desk_.draft().tile(cell);
  const bool painted = paintsPieces(tool) && bench.piece() == editor::Piece::of(tile) &&
                       editor::hasChoices(tile) && (tile == Tile::sign || tile == pressedOn_);
  if (clicked && (tool == editor::Tool::settings || painted))
    context_.openSettings(cell);
}

void Hand::turnWheel(const Pointer& pointer) {
  const int forward =
      pointer.kind == Pointer::Kind::wheelUp || pointer.kind == Pointer::Kind::wheelLeft ? 1 : -1;
  if (pointer.kind == Pointer::Kind::wheelLeft || pointer.kind == Pointer::Kind::wheelRight ||
      context_.controls.shift())
    desk_.viewport.pan({-forward * kWheelStep, 0});
  else
    desk_.viewport.zoom(forward, pointer.at);
  moveTo(pointer.at);
}

// ---- A pad, and the arrows

bool Hand::press(Control control) {
  const Point step{1.0 * ((control == Control::dpadRight) - (control == Control::dpadLeft)),
                   1.0 * ((control == Control::dpadDown) - (control == Control::dpadUp))};
  if (step != Point{}) {
    const double tile = desk_.viewport.tileSize();
    const Point next = desk_.viewport.rectOf(desk_.pointedCell()).centre() + step * tile;
    const bool inside = desk_.viewport.screen().grown(-kScrollMargin).contains(next);
    if (!inside)
      desk_.viewport.pan(step * tile);
    moveTo(inside ? next : desk_.pointer);
  } else if (control == Control::padA || control == Control::padX) {
    point({control == Control::padA ? Pointer::Kind::pressed : Pointer::Kind::back, desk_.pointer});
  } else {
    return false;
  }
  return true;
}

void Hand::release(Control control) {
  if (control == Control::padA || control == Control::padX)
    letGo();
}

Point Hand::scrolling() const {
  using enum Control;
  const Controls& controls = context_.controls;
  Point way = directionOf(controls, left, right, up, down) +
              directionOf(controls, uMinus, uPlus, vMinus, vPlus);
  if (drag_ == Drag::tool || drag_ == Drag::edge || context_.pads.stick()) {
    const Rect inner = desk_.viewport.screen().grown(-kScrollMargin);
    const Point at = desk_.pointer;
    way = way + Point{0.6 * ((at.x > inner.right()) - (at.x < inner.left)),
                      0.6 * ((at.y > inner.bottom()) - (at.y < inner.top))};
  }
  return way;
}

bool Hand::update(double seconds) {
  const Point way = scrolling();
  const std::optional<game::Offset> stick = context_.pads.stick();
  if (way == Point{} && !stick)
    return false;
  desk_.viewport.pan(way * (kScrollSpeed * seconds));
  Point at = desk_.pointer;
  if (stick) {
    // A slight tilt is slow enough to find one cell.
    const Point tilt{stick->x, stick->y};
    const Rect screen = desk_.viewport.screen();
    at = at + tilt * (length(tilt) * kStickSpeed * seconds);
    at = {std::clamp(at.x, 0.0, screen.width - 1), std::clamp(at.y, 0.0, screen.height - 1)};
  }
  moveTo(at);
  return true;
}

} // namespace pcat::ui
