#pragma once

#include "editor/tools/pieces.hpp"
#include "ui/widgets/painter.hpp"

#include <map>

namespace pcat::ui {

/// A small picture of each piece, in the game's own art. Each is painted when it is first drawn.
class Swatches {
public:
  void draw(const Painter& painter, const editor::Piece& piece, const Rect& square,
            double opacity = 1) const;

  /// The same on a patch of sky, against which pale and dark pieces both show.
  void drawOnSky(const Painter& painter, const editor::Piece& piece, const Rect& square) const;

private:
  using Key = std::tuple<editor::Layer, char, std::string, int>; ///< The last is its side.
  mutable std::map<Key, view::SharedImage> images_;
  mutable std::size_t pixelsKept_ = 0;
};

} // namespace pcat::ui
