#pragma once

#include "view/scene/moment.hpp"

#include <span>
#include <vector>

namespace pcat::view {

/// The player's choices about the picture.
struct Options {
  bool plain = false;         ///< The collision view.
  bool reducedMotion = false; ///< No weather, sway, parallax or confetti.
  bool highContrast = false;  ///< A plain dark backdrop, and bright rims on all that matters.
  int coat = 0;               ///< The cat's, as an index in `kCoats`.
};

/// What to draw over the level besides the game itself. Paths are of the cat's centre.
struct Overlay {
  const Moment* ghost = nullptr; ///< Another run of the same level, of which only the cat shows.
  std::span<const Vec> aim;      ///< Where the ball would fly, with a point for each tick.
  std::span<const Vec> arc;      ///< The tuning panel's jump.
  std::span<const Vec> route;    ///< A whole run, with a point for each tick.
  const std::vector<bool>* reached = nullptr; ///< Cells to shade, in reading order.
};

} // namespace pcat::view
