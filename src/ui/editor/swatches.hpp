#pragma once

#include "editor/tools/pieces.hpp"
#include "ui/widgets/painter.hpp"

#include <map>
#include <memory>

namespace sf {
class Texture;
}

namespace pcat::ui {

/// A small picture of each piece, in the game's own art. Each is painted when it is first drawn.
class Swatches {
public:
  Swatches();
  ~Swatches();

  void draw(const Painter& painter, const editor::Piece& piece, const Rect& square,
            double opacity = 1) const;

  /// The same on a patch of sky, against which pale and dark pieces both show.
  void drawOnSky(const Painter& painter, const editor::Piece& piece, const Rect& square) const;

private:
  using Key = std::tuple<editor::Layer, char, std::string>;
  mutable std::map<Key, std::unique_ptr<sf::Texture>> textures_;
};

} // namespace pcat::ui
