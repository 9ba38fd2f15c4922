#include "view/canvas/font.hpp"

#include "view/canvas/sfml_compat.hpp"
#include "view/canvas/shaped_text.hpp"
#include "view/lettering/built_in_fonts.hpp"
#include "view/lettering/line_breaks.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace pcat::view {
namespace {

/// The height of Quicksand's capitals, as a share of its size.
constexpr double kCapitalHeight = 0.7;

std::unique_ptr<sf::Font> open(bool bold) {
  auto font = std::make_unique<sf::Font>();
  if (!openFont(*font, quicksandFile(bold)))
    throw std::runtime_error("the font that this program was built with cannot be read");
  return font;
}

unsigned wholeSize(const TextStyle& style) {
  return static_cast<unsigned>(std::max(1.0, style.size));
}

sf::Text setInType(const sf::Font& font, std::string_view text, const TextStyle& style) {
  sf::String letters = sf::String::fromUtf8(text.begin(), text.end());
  std::replace(letters.begin(), letters.end(), U'\u00a0',
               U' '); // SFML draws a dot for a no-break space.
  return makeText(font, letters, wholeSize(style));
}

double widthOf(const sf::Text& text) { return text.findCharacterPos(text.getString().getSize()).x; }

sf::Color toSfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

/// A text with a replacement character for each byte that is not UTF-8, as a file's name may have.
std::string validUtf8(std::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

/// Whether Quicksand has every character, and they need no shaping. SFML then draws them by itself,
/// so a game in a western European language opens no other typeface.
bool isPlainLatin(std::string_view text) {
  constexpr std::u32string_view kBeyondLatin1 = U"Œœ–—‘’“”„…";
  if (!utf8::is_valid(text.begin(), text.end()))
    return false;
  for (auto next = text.begin(); next != text.end();) {
    const char32_t letter = utf8::next(next, text.end());
    if (letter > 0xff && kBeyondLatin1.find(letter) == std::u32string_view::npos)
      return false;
  }
  return true;
}

/// Where the character after the one at `index` starts. The text must be valid.
std::size_t nextCharacter(std::string_view text, std::size_t index) {
  auto next = text.begin() + static_cast<std::ptrdiff_t>(index);
  utf8::next(next, text.end());
  return next - text.begin();
}

} // namespace

Font::Font() : medium_(open(false)), bold_(open(true)), shaped_(std::make_unique<ShapedText>()) {}

Font::~Font() = default;

void Font::draw(Canvas& canvas, std::string_view text, Point at, const TextStyle& style) const {
  const Point start =
      canvas.toScreen(at) + Point{-width(text, style) * static_cast<int>(style.align) / 2,
                                  wholeSize(style) * kCapitalHeight / 2};
  const sf::Vector2f baseline{static_cast<float>(std::floor(start.x)),
                              static_cast<float>(std::floor(start.y))};
  const sf::Color fill = toSfml(faded(style.colour, canvas.opacity()));
  const sf::Color outline = toSfml(faded(style.outline, canvas.opacity()));
  const double rim = style.outline.alpha > 0 ? std::ceil(style.size / 12) : 0;
  canvas.flush();

  if (!isPlainLatin(text)) {
    const std::string valid = validUtf8(text);
    if (rim > 0)
      shaped_->draw(canvas.target(), {valid, style.bold, wholeSize(style), rim}, baseline, outline);
    shaped_->draw(canvas.target(), {valid, style.bold, wholeSize(style), 0}, baseline, fill);
    return;
  }
  sf::Text line = setInType(style.bold ? *bold_ : *medium_, text, style);
  line.setFillColor(fill);
  line.setOutlineColor(outline);
  line.setOutlineThickness(static_cast<float>(rim));
  // SFML puts the baseline one size below the position.
  line.setPosition({baseline.x, baseline.y - static_cast<float>(wholeSize(style))});
  canvas.target().draw(line);
}

double Font::width(std::string_view text, const TextStyle& style) const {
  if (isPlainLatin(text))
    return widthOf(setInType(style.bold ? *bold_ : *medium_, text, style));
  return shaped_->line(validUtf8(text), style.bold).width * wholeSize(style);
}

std::vector<std::string> Font::wrap(std::string_view text, double limit,
                                    const TextStyle& style) const {
  return breakIntoLines(validUtf8(text),
                        [&](std::string_view line) { return width(line, style) <= limit; });
}

bool Font::hasLettersFor(std::string_view text) const {
  return isPlainLatin(text) || shaped_->line(validUtf8(text), true).complete;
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
