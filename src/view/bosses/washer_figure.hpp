#pragma once

#include "view/canvas/canvas.hpp"

namespace pcat::view {

/// The washing machine's dials are its eyes, and its door is its mouth.
struct WasherPose {
  enum class Eyes : std::uint8_t { asleep, cross, stunned, gleeful, whirling };

  Eyes eyes = Eyes::cross;
  Point gaze = {};
  Point stretch = {1, 1};
  double tilt = 0;
  double drum = 0; ///< The angle of its load.
  double gape = 0; ///< From 0 to 1: how far it has puffed out its door.
  bool emptied = false;
  int lamps = 0; ///< How many of the three lamps of its programme are lit.
};

/// In px from the middle of its door.
void drawWasher(Canvas& canvas, const WasherPose& pose);

} // namespace pcat::view
