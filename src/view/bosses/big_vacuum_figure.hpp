#pragma once

#include "view/canvas/canvas.hpp"

// The big vacuum's own body. All of it is in px from its foot, and it faces left.

namespace pcat::view {

enum class VacuumMood : std::uint8_t { asleep, cross, gloating, dizzy };

struct VacuumPose {
  VacuumMood mood = VacuumMood::asleep;
  Point gaze{};
  double gape = 0;    ///< How wide its mouth is, from 0 to 1.
  double lean = 0;    ///< Of its trunk, in radians. It leans back to wind up.
  double bagSize = 1; ///< 0 once the bag has burst.
  int patches = 0;    ///< One for each hit that the bag has taken.
  Point hoseEnd{-46, -84};
  double jaws = 0; ///< How wide the end of the hose is, from 0 to 1.
};

void drawVacuumFigure(Canvas& canvas, const VacuumPose& pose, double clock);

} // namespace pcat::view
