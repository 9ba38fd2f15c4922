#pragma once

#include "sim/step.hpp"

#include <vector>

// What would happen, found by running the real `step` on a copy of a world.
namespace pcat::game {

/// The ball's centre on each tick of its flight after `launch`, for at most `ticks`.
std::vector<Vec> ballPath(World world, const Level& level, const Tuning& tuning, Input launch,
                          Tick ticks);

/// A held jump to the right at a full run, in the open.
struct JumpArc {
  std::vector<Vec> path; ///< From the take-off, tick by tick.
  double height = 0;     ///< In tiles.
  double reach = 0;      ///< In tiles, when it is back at the height that it left.
  Tick ticksToTop = 0;   ///< Until it is as high as it gets.
  bool lands = false;    ///< Within ten seconds. If not, the figures are those so far.
};

/// The whole jump is made in `zone`. Where gravity is reversed, its path leads downward.
JumpArc jumpArc(const Tuning& tuning, Zone zone = Zone::none);

} // namespace pcat::game
