#pragma once

#include "sim/step_context.hpp"

namespace pcat {

/// Turns the velocity of a cat that is not a ball into a move: X first, then Y.
void moveCat(StepContext& context);

/// Moves the cat sideways with no change to its own velocity, as a belt or the wind does.
void carryCat(StepContext& context, Fixed dx);

} // namespace pcat
