#pragma once

#include "ui/widgets/text_log.hpp"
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

/// The whole of a window, in units.
Rect screenOf(view::Size window);

/// Where a picture goes.
struct DrawTarget {
  view::Canvas& canvas;
  const view::Font& font;
  TextLog* log = nullptr;
};

/// Draws menus in units, so that one layout is sharp at every size of window.
///
/// Letters come in whole pixel sizes and translations in any length, so no layout can know how wide
/// its text will be. `label` and `paragraph` make the letters smaller until the text fits, and cut
/// it short with an ellipsis only if the smallest letters are still too large.
class Painter {
public:
  explicit Painter(const DrawTarget& target);

  /// One line that is known to have room, such as a number.
  void text(std::string_view text, Point at, const view::TextStyle& style) const;

  /// One line, no wider than `limit`. Returns its width.
  double label(std::string_view text, Point at, double limit, const view::TextStyle& style) const;

  /// Up to `most` lines no wider than `limit`, from `at` downward.
  void paragraph(std::string_view text, Point at, double limit, const view::TextStyle& style,
                 std::size_t most) const;

  double width(std::string_view text, const view::TextStyle& style) const;
  std::vector<std::string> wrap(std::string_view text, double limit,
                                const view::TextStyle& style) const;

  /// Logs a card or a button that has just been drawn. Text on it must stay within it.
  void noteSurface(const Rect& surface) const;

  const view::Font& font() const { return font_; }

  view::Canvas& canvas;
  const double unit;
  const Rect screen;

private:
  struct Block {
    std::vector<std::string> lines;
    view::TextStyle style;
  };

  Block fit(std::string_view text, double limit, view::TextStyle style, std::size_t most) const;
  void drawLine(std::string_view line, Point at, const view::TextStyle& style) const;
  void note(const Rect& box, std::string_view line) const;
  view::TextStyle inPixels(view::TextStyle style) const;

  const view::Font& font_;
  TextLog* log_;
  view::Canvas::Local space_;
};

} // namespace pcat::ui
