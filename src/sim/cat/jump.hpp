#pragma once

#include "sim/step_context.hpp"

namespace pcat {

/// A press stays good for a moment, and so does the floor. A jump happens when the two overlap, or
/// else off a wall or in the air. Call it once a tick.
void updateJump(StepContext& context);

/// The same, for a tick on which the cat cannot jump: a press is only remembered.
void waitToJump(StepContext& context);

/// Whether down is held, and the cat stands on nothing but planks.
bool canDropThrough(const StepContext& context);
void dropThrough(StepContext& context);

} // namespace pcat
