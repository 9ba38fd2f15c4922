#pragma once

// The cat curled up: it hangs, is launched, flies straight, and is reflected by what it meets.

#include "sim/step_context.hpp"

namespace pcat {

/// Round things that the ball hits, besides the ground.
struct BallTargets {
  /// `move`, cut short where it would otherwise carry the ball right through one.
  Vec (*shorten)(const StepContext& context, Vec move);

  /// Hits those that the ball touches where it is now. Says whether there were any.
  bool (*hit)(StepContext& context);
};

void moveBall(StepContext& context, BallTargets targets);

} // namespace pcat
