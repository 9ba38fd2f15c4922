#pragma once

// Lifts move before the cat does, and carry or push it as they go: all along X, then all along Y.

#include "sim/step_context.hpp"

namespace pcat {

void rideLifts(StepContext& context);

} // namespace pcat
