#pragma once

#include "view/canvas/font.hpp"

namespace pcat::ui {

using view::Align;
using view::Colour;
using view::kCoral;
using view::kCream;
using view::kGold;
using view::kInk;
using view::Point;
using view::Rect;

/// Quieter text on cream, and the tracks of sliders and switches.
constexpr Colour kMuted = view::rgb(0x675e78);
constexpr Colour kSand = view::rgb(0xe9dabd);
constexpr Colour kTeal = view::rgb(0x1b8a7d);

/// Screen pixels for one unit. The screen is always at least 1280 by 720 units.
double unitOf(view::Size window);

/// Draws menus in units, so that one layout is sharp at every size of window.
class Painter {
public:
  Painter(view::Canvas& target, const view::Font& font);

  void text(std::string_view text, Point at, view::TextStyle style) const;
  double width(std::string_view text, const view::TextStyle& style) const;

  /// Text that is cut short with an ellipsis where it would be wider than `limit`.
  void label(std::string_view text, Point at, double limit, const view::TextStyle& style) const;

  std::vector<std::string> wrap(std::string_view text, double limit,
                                const view::TextStyle& style) const;

  /// Up to `most` wrapped lines, from `at` downward.
  void paragraph(std::string_view text, Point at, double limit, const view::TextStyle& style,
                 std::size_t most) const;

  view::Canvas& canvas;
  const double unit;
  const Rect screen;

private:
  view::TextStyle inPixels(view::TextStyle style) const;

  const view::Font& font_;
  view::Canvas::Local space_;
};

} // namespace pcat::ui
