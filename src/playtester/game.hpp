#pragma once

#include "solver/solver.hpp"

namespace pcat::playtester {

using solver::Work;

/// A world, and the buttons that are down in it.
struct State {
  World world;
  Input held;

  const Cat& cat() const { return world.cat; }
  Tick tick() const { return world.tick; }
  bool playing() const { return world.status == Status::playing; }
};

constexpr bool isLaunch(Input input) { return input.power > 0; }

/// A launch is over in a tick, and buttons stay down.
constexpr Input buttonsOf(Input input) {
  input.power = 0;
  input.aim = 0;
  return input;
}

/// How far the cat moves in a tick, along with whatever it stands on.
Vec motionOf(const Cat& cat);
bool isStill(const Cat& cat);

/// Whether the cat is where a player can stop and think: on firm ground, or aiming.
bool isOnFoothold(const Cat& cat);

CellPos cellOf(const Cat& cat);

/// Thrown by a `Game` whose caller no longer wants its work.
struct Cancelled : std::exception {};

/// A level under a tuning: the playtester's only way to the rules. It counts the work done.
class Game {
public:
  /// Once any thread sets `cancel`, playing and solving throw `Cancelled`.
  Game(const Level& level, const Tuning& tuning, const std::atomic<bool>* cancel = nullptr);

  const Level& level() const { return level_; }
  const Tuning& tuning() const { return tuning_; }
  Work work() const { return work_; }

  State start() const { return {startWorld(level_, tuning_), {}}; }

  /// Plays one tick.
  void play(State& state, Input input);

  /// Keeps the buttons as they are until that tick, or until the cat dies or wins.
  void holdUntil(State& state, Tick tick);

  solver::Result solve(const World& from, solver::Options options);

  /// The same, for a route that a person's hands can play, if the solver finds one.
  solver::Result solveCalmly(const World& from, solver::Options options);

  /// Whether `world` has done all that `other` has to open the way on.
  bool hasOpenedAsMuch(const World& world, const World& other) const;

  /// The lifts and creatures that come within a few tiles of the cat, by their numbers.
  std::vector<int> actorsAround(const Cat& cat) const;

private:
  void stopIfCancelled() const;

  const Level& level_;
  const Tuning& tuning_;
  const std::atomic<bool>* cancel_;
  std::array<bool, kColours> hasGate_{};
  Events events_;
  Work work_ = 0;
};

} // namespace pcat::playtester
