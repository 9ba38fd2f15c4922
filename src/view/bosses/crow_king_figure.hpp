#pragma once

#include "view/canvas/canvas.hpp"

// The king of the crows and his things. Each faces right, and is in px from its centre.

namespace pcat::view::crow_king {

constexpr Colour kPlumage = rgb(0x29234d);

struct Pose {
  Point gaze;          ///< Where he looks, as he faces.
  double wings = 0;    ///< From -1, fully down, to 1, fully up. At 0 they are folded.
  double beak = 0;     ///< How far it is open, up to 1.
  double anger = 0.5;  ///< From -1 for worried brows to 1 for a scowl.
  bool diving = false; ///< His head is stretched out in front.
  bool crowned = true;
};

void drawKing(Canvas& canvas, const Pose& pose);

/// What is left of him without his feathers.
void drawPluckedKing(Canvas& canvas, Point gaze, double clock);

/// From the middle of its rim.
void drawCrown(Canvas& canvas, Point at, double angle);

/// From its point.
void drawQuill(Canvas& canvas, Point at, double angle);

} // namespace pcat::view::crow_king
