#pragma once

// All that differs between SFML 2 and SFML 3 in textures.

#include <SFML/Config.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace pcat::ui::compat {

#if SFML_VERSION_MAJOR >= 3
inline bool resize(sf::Texture& texture, sf::Vector2u size) { return texture.resize(size); }
#else
inline bool resize(sf::Texture& texture, sf::Vector2u size) {
  return texture.create(size.x, size.y);
}
#endif

} // namespace pcat::ui::compat
