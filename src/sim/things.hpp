#pragma once

#include "sim/step_context.hpp"

namespace pcat {

/// Lets each thing that the cat's path overlaps act, in the order in which they were met.
void touchThings(StepContext& context);

} // namespace pcat
