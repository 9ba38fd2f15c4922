#pragma once

#include "view/canvas/canvas.hpp"

namespace pcat::view {

constexpr Colour kSoot = rgb(0x3a3048);
constexpr Colour kAsh = rgb(0x6d5f7c);
constexpr Colour kEmber = rgb(0xff8a3c);

/// Each share is from 0 to 1.
struct SmokeFace {
  Point gaze;
  double awake = 1;  ///< How far its eyes are open.
  double anger = 1;  ///< How far its brows slant. Below 0, it is sorry for itself.
  double gape = 0.3; ///< How far its mouth is open.
  double pucker = 0; ///< How far its cheeks are blown out, for a ring.
};

/// About 110 px wide and 50 high, from a point between the eyes. `skin` is what it is drawn on.
void drawSmokeFace(Canvas& canvas, const SmokeFace& face, Colour skin);

} // namespace pcat::view
