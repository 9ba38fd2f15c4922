#pragma once

// Following a route from a state that is only close to it. This is how the player thinks ahead.

#include "playtester/route.hpp"

namespace pcat::playtester {

constexpr int kNoCue = -1;

/// A change of input.
struct Change {
  Tick tick = 0;
  Input input;
  int cue = kNoCue; ///< The waypoint that it stands for, unless it is improvised.
};

/// Some changes at set ticks, and after those the route's own, each when the cat gets to its cue.
/// If the last change is improvised, the cat first holds on until it meets the route again.
struct Plan {
  std::vector<Change> changes;
  int progress = 0;    ///< The waypoint that the cat is at before these changes.
  Tick fixedUntil = 0; ///< No other change comes before this tick.
};

enum class Outcome : std::uint8_t { arrived, lost, dead };

/// What comes of a plan that is played with no error.
struct Tryout {
  Outcome outcome = Outcome::lost;
  std::vector<Change> changes; ///< All that were made: the plan's own come first.
  Tick tick = 0;               ///< When the cat arrived, was plainly off the route, or died.

  bool arrived() const { return outcome == Outcome::arrived; }
};

/// Plays `plan` from `state`, as far as the waypoint `end`. To win is always to arrive.
Tryout follow(Game& game, const Route& route, State state, const Plan& plan, int end);

/// Waits for the tick of `change`, and makes it. A launch also waits for the ball to hang.
/// Gives the tick on which it was made.
Tick make(Game& game, State& state, const Change& change);

/// The waypoint that the cat has got to after a plan's changes.
int progressAfter(const Plan& plan);

/// The changes of a tryout as a script that starts in `state`.
Script scriptOf(const Tryout& tryout, const State& state);

} // namespace pcat::playtester
