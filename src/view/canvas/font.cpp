#include "view/canvas/font.hpp"

#include "assets/assets.hpp"
#include "view/canvas/sfml_compat.hpp"

#include <utf8.h>

#include <array>
#include <iterator>
#include <stdexcept>

namespace pcat::view {
namespace {

enum FontFile : std::uint8_t { kMedium, kBold, kLicence };

constexpr auto kFiles = std::to_array<Asset>({
#include "font.inc"
});

/// The height of Quicksand's capitals, as a share of its size.
constexpr double kCapitalHeight = 0.7;

std::unique_ptr<sf::Font> open(FontFile file) {
  auto font = std::make_unique<sf::Font>();
  if (!openFont(*font, kFiles[file].bytes))
    throw std::runtime_error("the font that this program was built with cannot be read");
  return font;
}

unsigned wholeSize(const TextStyle& style) {
  return static_cast<unsigned>(std::max(1.0, style.size));
}

sf::Text setInType(const sf::Font& font, std::string_view text, const TextStyle& style) {
  return makeText(font, sf::String::fromUtf8(text.begin(), text.end()), wholeSize(style));
}

double widthOf(const sf::Text& text) { return text.findCharacterPos(text.getString().getSize()).x; }

sf::Color toSfml(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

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

Font::Font() : medium_(open(kMedium)), bold_(open(kBold)) {}

Font::~Font() = default;

void Font::draw(Canvas& canvas, std::string_view text, Point at, const TextStyle& style) const {
  sf::Text line = setInType(style.bold ? *bold_ : *medium_, text, style);
  line.setFillColor(toSfml(faded(style.colour, canvas.opacity())));
  if (style.outline.alpha > 0) {
    line.setOutlineColor(toSfml(faded(style.outline, canvas.opacity())));
    line.setOutlineThickness(static_cast<float>(std::ceil(style.size / 12)));
  }
  // SFML puts the baseline one size below the position.
  const Point corner =
      canvas.toScreen(at) - Point{widthOf(line) * static_cast<int>(style.align) / 2,
                                  wholeSize(style) * (1 - kCapitalHeight / 2)};
  line.setPosition(
      {static_cast<float>(std::floor(corner.x)), static_cast<float>(std::floor(corner.y))});
  canvas.flush();
  canvas.target().draw(line);
}

double Font::width(std::string_view text, const TextStyle& style) const {
  return widthOf(setInType(style.bold ? *bold_ : *medium_, text, style));
}

std::vector<std::string> Font::wrap(std::string_view text, double limit,
                                    const TextStyle& style) const {
  const std::string valid = validUtf8(text);
  text = valid;
  const auto fits = [&](std::size_t end) { return width(text.substr(0, end), style) <= limit; };
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t paragraph = std::min(text.find('\n'), text.size());
    const auto nextWord = [&](std::size_t end) {
      return std::min(text.find(' ', end + 1), paragraph);
    };
    std::size_t end = 0;
    while (end < paragraph && fits(nextWord(end)))
      end = nextWord(end);
    if (end == 0 && paragraph > 0) {
      end = nextCharacter(text, 0);
      while (end < paragraph && fits(nextCharacter(text, end)))
        end = nextCharacter(text, end);
    }
    lines.emplace_back(text.substr(0, end));
    const bool atBreak = end < text.size() && (text[end] == ' ' || text[end] == '\n');
    text.remove_prefix(end + (atBreak ? 1 : 0));
  }
  return lines;
}

std::string firstCharacters(std::string_view text, std::size_t count) {
  const std::string valid = validUtf8(text);
  std::size_t end = 0;
  for (std::size_t i = 0; i < count && end < valid.size(); ++i)
    end = nextCharacter(valid, end);
  return valid.substr(0, end);
}

std::string_view Font::licence() { return kFiles[kLicence].bytes; }

} // namespace pcat::view
