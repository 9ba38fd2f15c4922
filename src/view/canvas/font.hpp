#pragma once

#include "view/canvas/canvas.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::view {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  double size = 24; ///< In screen pixels. Each size is printed afresh: do not animate it.
  Colour colour = kCream;
  Align align = Align::left;
  bool bold = true;
  Colour outline = kClear; ///< A rim that keeps text readable over the world.
};

class PrintShop;

/// Quicksand, carried inside the program, and other typefaces for the letters that it lacks. All
/// text is UTF-8, and one line at a time.
class Font {
public:
  Font();
  ~Font();

  /// `at` is level with the middle of the capitals, at the end or centre that `align` names.
  /// It is cut to whole pixels, so the letters are sharp. A `Canvas::Local` moves and fades text,
  /// but does not stretch it.
  void draw(Canvas& canvas, std::string_view text, Point at, const TextStyle& style) const;

  double width(std::string_view text, const TextStyle& style) const;

  /// Breaks text into lines no wider than `limit`: where its script allows, and inside a word that
  /// is too long.
  std::vector<std::string> wrap(std::string_view text, double limit, const TextStyle& style) const;

  /// False if no typeface has one of the letters, which is then drawn as a box.
  bool hasLettersFor(std::string_view text) const;

  /// From one line to the next.
  static constexpr double lineHeight(const TextStyle& style) { return style.size * 1.3; }

  /// The copyright notices and licences of the typefaces inside the program, in full.
  static std::string_view licence();

private:
  std::unique_ptr<PrintShop> shop_;
};

/// The first `count` characters of a text, or all of it if it has no more.
std::string firstCharacters(std::string_view text, std::size_t count);

} // namespace pcat::view
