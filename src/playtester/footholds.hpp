#pragma once

#include "playtester/route.hpp"

#include <map>

namespace pcat::playtester {

/// The waypoints of a route at which a cat that has left it can take it up again.
class Footholds {
public:
  /// Leaves out those before `from`.
  explicit Footholds(const Route& route, int from = 0);

  /// The one that the cat is at, if any. Of several, the one that is nearest to `wanted`.
  std::optional<int> at(const Game& game, const World& world, int wanted) const;

  /// Options for the solver to find a way to any of them, or to the goal.
  solver::Options asGoal(const Game& game, Work limit) const;

  /// The waypoints of such a way from `state`, and then the rest of the route.
  std::vector<Waypoint> joined(Game& game, const State& state, const Script& way) const;

private:
  const Route& route_;
  std::map<std::pair<int, int>, std::vector<int>> byCell_;
};

/// Tries the plain ways to stop: steering to either side or neither, with a jump or without, and
/// braking on landing. Gives the cat at rest, if one of them keeps it alive and where `allowed`.
std::optional<State> stopSafely(Game& game, const State& from,
                                const std::function<bool(const Cat&)>& allowed = {});

} // namespace pcat::playtester
