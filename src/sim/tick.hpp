#pragma once

// The phases of a living cat's tick. `step` plays them for real, and a `Trial` to look ahead.

#include "sim/step_context.hpp"

namespace pcat {

/// Plays a whole tick, and leaves the cat in the level's own coordinates again.
void stepAlive(StepContext& context);

/// The last part of that: all that comes after the cat has moved.
void finishTick(StepContext& context);

} // namespace pcat
