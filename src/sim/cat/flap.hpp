#pragma once

#include "sim/step_context.hpp"

namespace pcat {

/// What the keys and gravity do to a cat with wings.
void steerFlapper(StepContext& context);

} // namespace pcat
