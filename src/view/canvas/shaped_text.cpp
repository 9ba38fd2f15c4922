#include "view/canvas/shaped_text.hpp"

#include "text/languages.hpp"
#include "view/lettering/stencil.hpp"
#include "view/lettering/typefaces.hpp"

#include <SFML/Graphics/Sprite.hpp>

namespace pcat::view {
namespace {

// Past either of these, what is kept is dropped and made afresh. Each is more than a screen needs.
constexpr std::size_t kMostLines = 2000;
constexpr std::size_t kMostPixels = 4'000'000;

bool resize(sf::Texture& texture, sf::Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
  return texture.resize(size);
#else
  return texture.create(size.x, size.y);
#endif
}

} // namespace

ShapedText::ShapedText() = default;
ShapedText::~ShapedText() = default;

const ShapedLine& ShapedText::line(const std::string& text, bool bold) {
  followLanguage();
  if (const auto known = lines_.find({text, bold}); known != lines_.end())
    return known->second;
  if (lines_.size() >= kMostLines)
    lines_.clear();
  return lines_[{text, bold}] = shape(text, bold, *typefaces_);
}

void ShapedText::draw(sf::RenderTarget& target, const Lettering& lettering, sf::Vector2f baseline,
                      sf::Color colour) {
  const Print& print = printOf(lettering);
  sf::Sprite sprite{print.texture};
  sprite.setPosition(baseline - print.origin);
  sprite.setColor(colour);
  target.draw(sprite);
}

void ShapedText::followLanguage() {
  const std::string language = text::languageInUse();
  if (typefaces_ && typefaces_->language() == language)
    return;
  lines_.clear();
  prints_.clear();
  printedPixels_ = 0;
  typefaces_ = std::make_unique<Typefaces>(language);
}

const ShapedText::Print& ShapedText::printOf(const Lettering& lettering) {
  const ShapedLine& shaped = line(lettering.text, lettering.bold);
  if (const auto known = prints_.find(lettering); known != prints_.end())
    return known->second;
  if (printedPixels_ > kMostPixels) {
    prints_.clear();
    printedPixels_ = 0;
  }

  const auto widest = static_cast<int>(sf::Texture::getMaximumSize());
  const Stencil stencil = stencilOf(shaped, lettering.size, lettering.rim, widest);
  std::vector<std::uint8_t> pixels(stencil.cover.size() * 4, 255);
  for (std::size_t index = 0; index < stencil.cover.size(); ++index)
    pixels[index * 4 + 3] = stencil.cover[index];
  printedPixels_ += stencil.cover.size();

  Print& print = prints_[lettering];
  print.origin = sf::Vector2f(sf::Vector2i(stencil.left, stencil.baseline));
  if (resize(print.texture, sf::Vector2u(stencil.width, stencil.height)))
    print.texture.update(pixels.data());
  return print;
}

} // namespace pcat::view
