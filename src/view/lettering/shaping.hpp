#pragma once

#include <string_view>
#include <vector>

namespace pcat::view {

class Typeface;
class Typefaces;

/// A shape from a typeface, and its place. Lengths are shares of the text's size, from the left end
/// of the baseline, and y is up.
struct Glyph {
  const Typeface* typeface;
  unsigned index;
  double x;
  double y;
};

struct ShapedLine {
  std::vector<Glyph> glyphs; ///< From left to right.
  bool bold = false;
  double width = 0;
  bool complete = true; ///< False if a letter is in no typeface.
};

/// Turns a line of valid UTF-8 into glyphs, joined and ordered as each of its scripts is written.
ShapedLine shape(std::string_view text, bool bold, Typefaces& typefaces);

} // namespace pcat::view
