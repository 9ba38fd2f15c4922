#pragma once

// Throwing the cat upward. A launch is a throw by the level, and no button can weaken one.

#include "sim/step_context.hpp"

namespace pcat {

/// Sends the cat upward at `speed`, off whatever it stood on.
void takeOff(Cat& cat, Fixed speed);

/// Whether a jump of that speed would slow a cat that is already rising faster.
bool wouldSlowRise(const StepContext& context, Fixed speed);

/// A spring's throw, which is the same whatever the player does.
void launch(StepContext& context, Fixed speed);

/// A creature's throw, which letting go of jump cuts short as it does a jump.
void bounce(StepContext& context, Fixed speed);

/// Keeps letting go of jump from cutting the upward speed below this.
void protectLaunch(StepContext& context, Fixed speed);

/// What is left of a launch fades with gravity, and ends when the rise does. Once a tick.
inline void fadeLaunch(StepContext& context) {
  Cat& cat = context.cat;
  if (cat.launchSpeed > 0)
    cat.launchSpeed =
        std::max<Fixed>(std::min(cat.launchSpeed - context.gravity, -cat.velocity.y), 0);
}

} // namespace pcat
