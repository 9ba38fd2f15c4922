#pragma once

#include "view/canvas/canvas.hpp"

namespace pcat::view {

/// How the Moon looks at one moment. Shares go from 0 to 1.
struct MoonFace {
  Point gaze{};     ///< 1 long at most.
  double awake = 0; ///< How far its eyes are open.
  double frown = 0; ///< Of its brows.
  double smile = 0; ///< From -1, which is sulky.
  double gape = 0;  ///< How far its mouth is open.
  double puff = 0;  ///< Of its cheeks.
  double shade = 0; ///< How deep in eclipse it is.
  double swing = 0; ///< Of its nightcap's bobble, from -1 to 1.
};

constexpr double kMoonRadius = 68;

/// In px from the tip of its nose, which is the middle of its face.
void drawMoonFace(Canvas& canvas, const MoonFace& face);

} // namespace pcat::view
