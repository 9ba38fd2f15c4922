#pragma once

// All that differs between the graphics of SFML 2 and SFML 3.

#include <SFML/Config.hpp>
#include <SFML/Graphics/Font.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/Text.hpp>

#include <cstdint>
#include <string_view>

namespace pcat::view {

#if SFML_VERSION_MAJOR >= 3

inline bool openFont(sf::Font& font, std::string_view bytes) {
  return font.openFromMemory(bytes.data(), bytes.size());
}
inline sf::Text makeText(const sf::Font& font, const sf::String& string, unsigned size) {
  return {font, string, size};
}
inline bool resize(sf::RenderTexture& texture, sf::Vector2u size) { return texture.resize(size); }

#else

inline bool openFont(sf::Font& font, std::string_view bytes) {
  return font.loadFromMemory(bytes.data(), bytes.size());
}
inline sf::Text makeText(const sf::Font& font, const sf::String& string, unsigned size) {
  return {string, font, size};
}
inline bool resize(sf::RenderTexture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}

#endif

} // namespace pcat::view
