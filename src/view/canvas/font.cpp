#include "view/canvas/font.hpp"

#include "view/lettering/built_in_fonts.hpp"
#include "view/lettering/line_breaks.hpp"
#include "view/lettering/print_shop.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace pcat::view {
namespace {

/// The height of Quicksand's capitals, as a share of its size.
constexpr double kCapitalHeight = 0.7;

unsigned wholeSize(const TextStyle& style) {
  return static_cast<unsigned>(std::max(1.0, style.size));
}

/// A text with a replacement character for each byte that is not UTF-8, as a file's name may have.
std::string validUtf8(std::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

/// Where the character after the one at `index` starts. The text must be valid.
std::size_t nextCharacter(std::string_view text, std::size_t index) {
  auto next = text.begin() + static_cast<std::ptrdiff_t>(index);
  utf8::next(next, text.end());
  return next - text.begin();
}

} // namespace

Font::Font() : shop_(std::make_unique<PrintShop>()) {}

Font::~Font() = default;

void Font::draw(Canvas& canvas, std::string_view text, Point at, const TextStyle& style) const {
  const Point start =
      canvas.toScreen(at) + Point{-width(text, style) * static_cast<int>(style.align) / 2,
                                  wholeSize(style) * kCapitalHeight / 2};
  const std::string valid = validUtf8(text);
  const auto stamp = [&](double rim, Colour colour) {
    const auto& print = shop_->print({valid, style.bold, wholeSize(style), rim});
    canvas.image(print.image, start - print.origin, colour);
  };
  if (style.outline.alpha > 0)
    stamp(std::ceil(style.size / 12), style.outline);
  stamp(0, style.colour);
}

double Font::width(std::string_view text, const TextStyle& style) const {
  return shop_->line(validUtf8(text), style.bold).width * wholeSize(style);
}

std::vector<std::string> Font::wrap(std::string_view text, double limit,
                                    const TextStyle& style) const {
  return breakIntoLines(validUtf8(text),
                        [&](std::string_view line) { return width(line, style) <= limit; });
}

bool Font::hasLettersFor(std::string_view text) const {
  return shop_->line(validUtf8(text), true).complete;
}

std::string firstCharacters(std::string_view text, std::size_t count) {
  const std::string valid = validUtf8(text);
  std::size_t end = 0;
  for (std::size_t i = 0; i < count && end < valid.size(); ++i)
    end = nextCharacter(valid, end);
  return valid.substr(0, end);
}

std::string_view Font::licence() {
  static const std::string all = fontLicences();
  return all;
}

} // namespace pcat::view
