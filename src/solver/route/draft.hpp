#pragma once

#include "solver/core/task.hpp"

namespace pcat::solver {

/// A route that works, and that is being edited. An edit is played to see if it still works.
class Draft {
public:
  /// No edit is adopted that adds a hold shorter than `shortestHold`.
  Draft(Task& task, const World& from, const Script& route, Tick shortestHold);

  /// It ends on the tick of its success.
  const Script& script() const { return script_; }

  /// Where the cat's centre is at the start and after each tick.
  const std::vector<Vec>& path() const { return path_; }

  /// Plays an edited copy of `script`, and gives the ticks that it takes if it succeeds. Its last
  /// hold may go on a little longer. It has failed if it strays far from `path`.
  std::optional<Tick> play(const Script& edited);

  /// Whether it has no more short holds than `script` has, nor more that are too quick to play.
  bool isUnhurried(const Script& edited) const;

  /// `edited` must succeed.
  void adopt(const Script& edited);

  /// Whether there is work left to spend on edits. Long routes get more.
  bool canGoOn() const { return task_.work() < lastWork_ && !task_.mustStop(); }

private:
  std::size_t sameAtStart(const Script& edited) const;

  Task& task_;
  Tick shortestHold_;
  Work lastWork_;
  Script script_;
  std::vector<World> starts_; ///< The world before each hold.
  std::vector<Vec> path_;
  World world_; ///< The one that edits are played in.
};

} // namespace pcat::solver
