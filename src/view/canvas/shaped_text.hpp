#pragma once

#include "view/lettering/shaping.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <map>
#include <memory>
#include <string>

namespace pcat::view {

/// Measures and draws the text that SFML cannot: other scripts than Latin. It keeps the lines that
/// it has seen, since most are wanted again in the next frame. All text must be valid UTF-8.
class ShapedText {
public:
  struct Lettering {
    std::string text;
    bool bold = false;
    unsigned size = 0; ///< In pixels, like `rim`.
    double rim = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const Lettering&, const Lettering&) = default;
  };

  ShapedText();
  ~ShapedText();

  /// The result lasts until the next call.
  const ShapedLine& line(const std::string& text, bool bold);

  /// `baseline` is the left end of the line that the letters stand on.
  void draw(sf::RenderTarget& target, const Lettering& lettering, sf::Vector2f baseline,
            sf::Color colour);

private:
  /// White letters, which take any colour as they are drawn.
  struct Print {
    sf::Texture texture;
    sf::Vector2f origin;
  };

  void followLanguage();
  const Print& printOf(const Lettering& lettering);

  std::unique_ptr<Typefaces> typefaces_;
  std::map<std::pair<std::string, bool>, ShapedLine> lines_;
  std::map<Lettering, Print> prints_;
  std::size_t printedPixels_ = 0;
};

} // namespace pcat::view
