#pragma once

#include "audio/audio.hpp"
#include "game/menu.hpp"
#include "ui/widgets/painter.hpp"
#include "ui/widgets/pointer.hpp"

namespace pcat::ui {

/// A menu on the screen: its rows, its scrolling, and the mouse. Each kind of input returns the
/// sound that it should make, if it did anything.
class MenuList {
public:
  using Sound = std::optional<audio::Cue>;

  explicit MenuList(double rowHeight) : rowHeight_(rowHeight) {}

  Sound press(game::MenuKey key);
  Sound point(const Pointer& pointer);

  /// Glides the highlight to the focus. Returns whether it moved.
  bool update(game::Duration elapsed);

  /// Sets where the rows go, and scrolls to the focus if a key has moved it.
  void place(const Rect& area);

  void draw(const Painter& painter) const;

  /// The same, for a menu whose rows have a look of their own.
  using RowPainter = std::function<void(const Painter&, const Rect& row, int index, bool focused)>;
  void draw(const Painter& painter, const RowPainter& drawOne) const;

  /// The height that its rows need, up to `most` of them.
  double height(int most) const { return rowHeight_ * std::min(menu.size(), most); }

  /// The mouse is dragging a slider.
  bool sliding() const { return sliding_; }

  /// The help of the row in focus.
  std::string_view help() const;

  game::Menu menu;

private:
  int rowsInView() const;
  void scrollTo(int first);
  Rect rowAt(double index) const;
  std::optional<int> rowUnder(Point point) const;
  Sound click(int index, Point at);
  Sound slideTo(Point at);
  void drawScrollBar(const Painter& painter) const;

  double rowHeight_;
  Rect area_;
  int first_ = 0;
  double highlight_ = 0;
  bool sliding_ = false;
  bool followFocus_ = true;
};

} // namespace pcat::ui
