#pragma once

#include "sim/step_context.hpp"

namespace pcat {

/// What the keys and gravity do to a cat on its paws. This and jump.cpp are where the feel is.
void steerWalker(StepContext& context);

} // namespace pcat
