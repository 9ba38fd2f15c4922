#include "view/lettering/shaping.hpp"

#include "view/lettering/letters.hpp"
#include "view/lettering/typefaces.hpp"

#include <fribidi.h>
#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace pcat::view {
namespace {

/// What neighbouring characters must share to be shaped together.
struct Manner {
  const Typeface* typeface = nullptr;
  hb_script_t script = HB_SCRIPT_COMMON;
  FriBidiLevel level = 0; ///< Odd where the text runs from right to left.

  friend bool operator==(const Manner&, const Manner&) = default;
};

/// The typeface and script of each character. Spaces and digits go with the script before them.
std::vector<Manner> mannersOf(std::u32string_view text, bool bold, Typefaces& typefaces) {
  const bool chinese = typefaces.looksChinese(text);
  std::vector<Manner> manners;
  Manner manner;
  while (!text.empty()) {
    const std::u32string_view letter = text.substr(0, letterLength(text));
    manner.typeface = typefaces.find(letter, bold, chinese);
    if (manner.typeface == nullptr) // Many fonts do not list the joiners, and need not.
      manner.typeface = typefaces.find(letter.substr(0, 1), bold, chinese);
    if (manner.typeface == nullptr)
      manner.typeface = &typefaces.quicksand(bold);
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter.front());
    if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED)
      manner.script = script;
    manners.insert(manners.end(), letter.size(), manner);
    text.remove_prefix(letter.size());
  }
  return manners;
}

/// Gives each character its direction, and returns their indices from left to right.
std::vector<FriBidiStrIndex> orderOnScreen(const std::vector<FriBidiChar>& text,
                                           std::vector<Manner>& manners) {
  const auto length = static_cast<FriBidiStrIndex>(text.size());
  std::vector<FriBidiStrIndex> order(text.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<FriBidiLevel> levels(text.size());
  FriBidiParType direction = FRIBIDI_PAR_ON; // That of the first letter.
  if (fribidi_log2vis(text.data(), length, &direction, nullptr, nullptr, order.data(),
                      levels.data()) != 0)
    for (std::size_t index = 0; index < text.size(); ++index)
      manners[index].level = levels[index];
  return order;
}

/// Shapes what `buffer` holds, and adds it at the right of `line`.
void addRun(ShapedLine& line, hb_buffer_t* buffer, const Manner& manner) {
  hb_buffer_set_direction(buffer, manner.level % 2 == 0 ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
  hb_buffer_set_script(buffer, manner.script);
  hb_shape(manner.typeface->shaper(), buffer, nullptr, 0);

  const double units = manner.typeface->unitsPerSize();
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer, nullptr);
  const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
  for (unsigned i = 0; i < hb_buffer_get_length(buffer); ++i) {
    line.glyphs.push_back({manner.typeface, glyphs[i].codepoint,
                           line.width + places[i].x_offset / units, places[i].y_offset / units});
    line.width += places[i].x_advance / units;
    line.complete &= glyphs[i].codepoint != 0;
  }
}

} // namespace

ShapedLine shape(std::string_view text, bool bold, Typefaces& typefaces) {
  std::u32string decoded;
  utf8::utf8to32(text.begin(), text.end(), std::back_inserter(decoded));
  std::ranges::replace(decoded, U'\t', U' ');
  const std::vector<FriBidiChar> characters(decoded.begin(), decoded.end());
  std::vector<Manner> manners = mannersOf(decoded, bold, typefaces);
  const std::vector<FriBidiStrIndex> order = orderOnScreen(characters, manners);

  ShapedLine line{.bold = bold};
  for (auto from = order.begin(); from != order.end();) {
    const Manner& manner = manners[*from];
    const auto to = std::find_if(from, order.end(),
                                 [&](FriBidiStrIndex index) { return manners[index] != manner; });
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    hb_buffer_add_utf32(buffer.get(), characters.data(), static_cast<int>(characters.size()),
                        *std::min_element(from, to), static_cast<int>(to - from));
    hb_buffer_set_language(buffer.get(), hb_language_from_string(typefaces.language().c_str(), -1));
    addRun(line, buffer.get(), manner);
    from = to;
  }
  return line;
}

} // namespace pcat::view
