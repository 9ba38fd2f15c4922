#pragma once

#include "view/canvas/canvas.hpp"

namespace pcat::view {

/// How the pike holds itself. It is drawn in px from its middle, with its nose to the right.
struct PikePose {
  double bend = 0;  ///< Radians for each px of its length. Above 0, nose and tail droop.
  double swish = 0; ///< Of its tail, from -1 to 1.
  double gape = 0;  ///< From 0 for shut jaws to 1.
  Point gaze{1, 0};
  bool dazed = false;
};

void drawPikeFigure(Canvas& canvas, const PikePose& pose);

} // namespace pcat::view
