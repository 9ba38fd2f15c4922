#pragma once

// A belt is a block that carries what stands on it. A jump from it keeps its speed.

#include "sim/step_context.hpp"

namespace pcat {

/// Comes after the lifts, which set `Cat::ride` afresh. `lastRide` is what it was before them.
void rideBelts(StepContext& context, Vec lastRide);

} // namespace pcat
