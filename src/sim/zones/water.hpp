#pragma once

// In water the cat sinks slowly, and each press of jump is a stroke. At the surface it is a jump.

#include "sim/step_context.hpp"

namespace pcat {

/// What the keys, gravity and the water do to a cat on its paws.
void steerSwimmer(StepContext& context);

} // namespace pcat
