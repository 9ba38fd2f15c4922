#pragma once

#include "solver/repair/changes.hpp"

namespace pcat::game {

/// The rise of a held jump, with its hang at the top.
struct JumpShape {
  double height = 0;  ///< In px.
  double seconds = 0; ///< To the top.
};

/// Measured by running `step`.
JumpShape jumpShapeOf(const TuningSheet& sheet);

/// The `gravity` and `jump_speed` that give a jump this shape, to the nearest tick, under the rest
/// of `sheet`. There are none if it would take values outside their ranges.
std::optional<solver::Changes> designJump(const TuningSheet& sheet, JumpShape wanted);

} // namespace pcat::game
