#include "ui/widgets/menu_list.hpp"

#include "ui/widgets/menu_row.hpp"
#include "view/canvas/motion.hpp"

#include <utility>

namespace pcat::ui {

using audio::Cue;
using game::MenuKey;

MenuList::Sound MenuList::press(MenuKey key) {
  followFocus_ = true;
  sliding_ = false;
  if (!menu.press(key))
    return std::nullopt;
  if (key == MenuKey::left || key == MenuKey::right)
    return Cue::menuAdjust;
  return key == MenuKey::confirm ? Cue::menuSelect : Cue::menuMove;
}

MenuList::Sound MenuList::point(const Pointer& pointer) {
  using Kind = Pointer::Kind;
  if (pointer.kind == Kind::released)
    sliding_ = false;
  if (sliding_)
    return slideTo(pointer.at);
  if (pointer.kind == Kind::wheelUp || pointer.kind == Kind::wheelDown)
    scrollTo(first_ + (pointer.kind == Kind::wheelUp ? -2 : 2));

  const std::optional<int> row = rowUnder(pointer.at);
  if (!row || pointer.kind == Kind::released)
    return std::nullopt;
  const int before = menu.focus();
  menu.focusOn(*row);
  if (pointer.kind == Kind::pressed)
    return click(*row, pointer.at);
  return menu.focus() != before ? Sound{Cue::menuMove} : std::nullopt;
}

bool MenuList::update(game::Duration elapsed) {
  const double gap = menu.focus() - highlight_;
  if (std::abs(gap) > 0.02 && std::abs(gap) < 2.5)
    view::ease<double>(highlight_, menu.focus(), 32, game::toSeconds(elapsed));
  else
    highlight_ = menu.focus();
  return gap != 0;
}

void MenuList::place(const Rect& area) {
  area_ = area;
  // One row beyond the focus stays in view, which shows that there is more.
  if (std::exchange(followFocus_, false))
    first_ = std::max(std::min(first_, menu.focus() - 1), menu.focus() + 2 - rowsInView());
  scrollTo(first_);
}

void MenuList::draw(const Painter& painter) const {
  draw(painter, [this](const Painter& on, const Rect& row, int index, bool focused) {
    drawRow(on, row, menu.items()[index], focused);
  });
}

void MenuList::draw(const Painter& painter, const RowPainter& drawOne) const {
  const int end = std::min(first_ + rowsInView(), menu.size());
  if (menu.focus() >= first_ && menu.focus() < end && menu.items()[menu.focus()].selectable()) {
    const Rect row = rowAt(std::clamp<double>(highlight_, first_, end - 1));
    painter.canvas.roundedRect(row.grown(-2), rowHeight_ / 2 - 2, kGold);
  }
  for (int index = first_; index < end; ++index)
    drawOne(painter, rowAt(index), index, index == menu.focus());
  if (menu.size() > rowsInView())
    drawScrollBar(painter);
}

std::string_view MenuList::help() const {
  return menu.size() > 0 ? menu.items()[menu.focus()].help : std::string_view{};
}

int MenuList::rowsInView() const { return static_cast<int>(area_.height / rowHeight_ + 0.01); }

void MenuList::scrollTo(int first) {
  first_ = std::max(0, std::min(first, menu.size() - rowsInView()));
}

Rect MenuList::rowAt(double index) const {
  return {area_.left, area_.top + (index - first_) * rowHeight_, area_.width, rowHeight_};
}

std::optional<int> MenuList::rowUnder(Point point) const {
  const int row = static_cast<int>((point.y - area_.top) / rowHeight_);
  const int index = first_ + row;
  if (!area_.contains(point) || row >= rowsInView() || index >= menu.size() ||
      !menu.items()[index].selectable())
    return std::nullopt;
  return index;
}

MenuList::Sound MenuList::click(int index, Point at) {
  const game::MenuItem& item = menu.items()[index];
  if (item.slide) {
    sliding_ = trackOf(rowAt(index)).grown(rowHeight_ / 3).contains(at);
    return sliding_ ? slideTo(at) : std::nullopt;
  }
  if (item.adjust && !item.on) {
    menu.press(at.x > area_.right() - rowHeight_ * 2 ? MenuKey::right : MenuKey::left);
    return Cue::menuAdjust;
  }
  menu.press(MenuKey::confirm);
  return Cue::menuSelect;
}

MenuList::Sound MenuList::slideTo(Point at) {
  const Rect track = trackOf(rowAt(menu.focus()));
  const auto level = static_cast<float>(std::clamp((at.x - track.left) / track.width, 0.0, 1.0));
  menu.items()[menu.focus()].slide(level);
  return std::nullopt; // A click for each pixel would be a buzz.
}

void MenuList::drawScrollBar(const Painter& painter) const {
  const Point top{area_.right() + 7, area_.top + 6};
  const Point length{0, rowsInView() * rowHeight_ - 12};
  painter.canvas.line(top, top + length, 5, kSand);
  painter.canvas.line(top + length * first_ / menu.size(),
                      top + length * (first_ + rowsInView()) / menu.size(), 5, kMuted);
}

} // namespace pcat::ui
