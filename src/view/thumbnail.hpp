#pragma once

#include "sim/level.hpp"
#include "view/canvas/font.hpp"

namespace pcat::view {

/// A small still of a level's chief landmark, or of its start if it has none. It is painted when it
/// is first drawn, and again only at another size.
class Thumbnail {
public:
  void draw(Canvas& canvas, const Font& font, const Rect& area, const Level& level) const;

private:
  mutable SharedImage image_;
};

} // namespace pcat::view
