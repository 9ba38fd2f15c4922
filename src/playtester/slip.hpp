#pragma once

// What one error does to a plan.

#include "playtester/follow.hpp"

#include <optional>

namespace pcat::playtester {

/// Moves the first of `changes` by `ticks`. The release that ends its press moves with it, since a
/// tap is one movement. So does all the rest if the cat was still, since then the first sets the
/// time for them. `before` is how things stood just before it.
void delay(std::span<Change> changes, const State& before, int ticks);

Input turned(Input launch, int angle);

/// A plan, and the waypoint to play it from.
struct Variation {
  int start = 0;
  Plan plan;
};

/// The route with the change at `cue` made `ticks` late, or early, and left as it is for `reaction`
/// ticks more. An early change pushes those before it along. There is no such variation if it
/// would come before the route's start, or would be a release before its own press.
std::optional<Variation> mistimed(const Route& route, int cue, int ticks, Tick reaction);

/// The route with the launch at `cue` turned by `angle`.
Variation misaimed(const Route& route, int cue, int angle);

Tryout follow(Game& game, const Route& route, const Variation& variation, int end);

} // namespace pcat::playtester
