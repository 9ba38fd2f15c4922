#pragma once

#include "playtester/game.hpp"

#include <span>

namespace pcat::playtester {

/// One tick of a route: how things stand, and what the player does about it.
struct Waypoint : State {
  Input input;
  bool spliced = false; ///< It is only close to where the waypoint before it leads.
};

/// A way through a level as a player remembers it, with a waypoint for each tick.
/// A *cue* is a waypoint at which the input changes: "jump when the cat gets here".
class Route {
public:
  explicit Route(std::vector<Waypoint> waypoints);

  const Waypoint& operator[](int index) const { return waypoints_[index]; }
  const std::vector<Waypoint>& waypoints() const { return waypoints_; }
  int last() const { return static_cast<int>(waypoints_.size()) - 1; }

  /// The tick on which it ends. The last waypoint may be spliced on, and have another.
  Tick finish() const { return waypoints_[std::max(last() - 1, 0)].tick() + 1; }

  /// The indices of the cues from `from` up to, but not including, `to`.
  std::span<const int> cues(int from, int to) const;
  std::span<const int> cues() const { return cues_; }

  /// How far the route must be followed to tell whether what was done at `index` has worked:
  /// to a foothold a little later or, where there is none, through the next few presses.
  int horizon(int index) const;

  /// The last foothold at or before `index`, or else the start.
  int footholdBefore(int index) const;

  /// Whether the ball has just come to hang here. What follows is aimed afresh.
  bool startsAiming(int index) const;

  /// Whether playing the inputs from the waypoint `from` leads exactly to the waypoint `to`.
  bool isUnbroken(int from, int to) const;

  Script script() const;

private:
  std::vector<Waypoint> waypoints_;
  std::vector<int> cues_;
  std::vector<int> splices_;
};

/// The waypoints of a script played from `state`. The last one is where it ends.
std::vector<Waypoint> record(Game& game, State state, const Script& script);

/// How unlike two cats are, as a length: the gap between them, and more if their speeds differ.
Fixed mismatch(const Cat& a, const Cat& b);

} // namespace pcat::playtester
