#pragma once

// Wind from the side carries the cat, as a belt does. From below or above, it pushes as gravity
// does. It has no hold on the ball.

#include "sim/step_context.hpp"

namespace pcat {

/// Before the cat steers.
void blowCat(StepContext& context);

/// At the end of a tick, when the cat is in the level's own coordinates again.
void enterWind(StepContext& context);

} // namespace pcat
