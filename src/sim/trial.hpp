#pragma once

#include "sim/step_context.hpp"

#include <optional>

namespace pcat {

/// A copy of the cat that plays ahead from the middle of a tick, with the keys held as they are.
/// It changes nothing, and is given no forgiveness. Finish the tick's move in `context`, then call
/// one of the functions.
class Trial {
  Cat cat_;

public:
  explicit Trial(const StepContext& real);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// Whether it lands alive, on a floor or a spring, within this many ticks after the present one.
  bool landsWithin(Tick ticks);

  /// Whether it lives through this many ticks after the present one.
  bool survives(Tick ticks);

  /// The ticks after which it dies, if that is in the air or too soon after landing to react.
  std::optional<Tick> ticksToDeath(Tick limit);

  StepContext context;

private:
  void playNextTick();

  Tick ticks_ = 0;
  Status status_ = Status::playing;
};

/// Whether a forgiveness would lead to a death that the cat would be spared without it.
bool forgivenessHarms(Trial& forgiven, Trial& strict);

} // namespace pcat
