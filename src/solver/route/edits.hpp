#pragma once

#include "solver/route/draft.hpp"

// Ways to improve a route line by line.

namespace pcat::solver {

/// Leaves out presses and changes of input that the route can do without. One unit of
/// `effortBetween` is worth a delay of `costOfEffort` ticks.
void dropNeedlessInput(Draft& draft, Tick costOfEffort);

/// Moves each jump, and its release, to the middle of the ticks at which it works.
void centrePresses(Draft& draft);

/// Shortens holds and moves changes of input, as long as that saves time.
void shaveTicks(Draft& draft);

} // namespace pcat::solver
