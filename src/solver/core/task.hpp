#pragma once

#include "solver/core/options.hpp"

#include <chrono>

namespace pcat::solver {

/// How a cat is doing at its task.
enum class Fate : std::uint8_t { playing, failed, succeeded };

/// One call of `solve`: what is asked, and the work spent on it. Every tick that the solver plays
/// goes through here.
class Task {
public:
  Task(const Level& level, const Tuning& tuning, const Options& options)
      : level_(level), tuning_(tuning), options_(options) {}

  const Level& level() const { return level_; }
  const Tuning& tuning() const { return tuning_; }

  /// The cells to head for.
  std::vector<CellPos> targets() const;

  Fate fateOf(const World& world) const {
    if (hasSucceeded(world))
      return Fate::succeeded;
    return world.status == Status::playing ? Fate::playing : Fate::failed;
  }

  Fate playTick(World& world, Input input) {
    ++work_;
    step(world, level_, tuning_, input, events_);
    eventCount_ += static_cast<std::int64_t>(events_.size());
    return options_.forbidden && options_.forbidden(world) ? Fate::failed : fateOf(world);
  }

  /// How many events there have been in all those ticks.
  std::int64_t eventCount() const { return eventCount_; }

  /// Counts other work, as the number of ticks that would take as long.
  void addWork(Work work) { work_ += work; }
  Work work() const { return work_; }

  /// Whether the caller has cancelled, or its limit of time or work is met.
  bool mustStop() const;

private:
  bool hasSucceeded(const World& world) const {
    if (options_.succeeds)
      return options_.succeeds(world);
    return options_.target ? hasReached(*options_.target, world) : world.status == Status::won;
  }
  bool hasReached(CellPos target, const World& world) const;

  const Level& level_;
  const Tuning& tuning_;
  const Options& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Work work_ = 0;
  Events events_;
  std::int64_t eventCount_ = 0;
};

} // namespace pcat::solver
