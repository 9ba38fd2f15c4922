#pragma once

// Drops, which the ball pops: circle against circle.

#include "sim/step_context.hpp"

namespace pcat {

/// `move`, cut short where it would otherwise carry the ball right through a drop.
Vec shortOfDrops(const StepContext& context, Vec move);

/// Pops the drops that the ball hits where it is now, and turns it. Says whether there were any.
bool popDrops(StepContext& context);

} // namespace pcat
