#pragma once

#include "formats/replay/replay.hpp"
#include "game/run/simulation.hpp"

namespace pcat::game {

/// What a replay needs beside a run's script: the level and the rules that it began with, and each
/// change to either since.
class Recorder {
public:
  /// Hours of busy play. A replay ends here, so that memory stays flat in a longer run.
  static constexpr std::size_t kMostLines = 200'000;

  Recorder(const SharedLevel& level, const TuningSheet& sheet);

  /// Call it before each tick, with the rules for that tick. `script` has led to `now`.
  void noteTick(const TuningSheet& sheet, const Script& script, const Simulation& now);

  /// Call it before `now` goes over to an edited level.
  void noteEdit(const SharedLevel& level, const Script& script, const Simulation& now);

  /// Forgets the changes of rules that were made after that many ticks.
  void rewindTo(Tick ticks);

  /// The rules of the last tick.
  const TuningSheet& latestSheet() const { return latest_; }

  /// The replay of the run that `script` has brought to `world`, or of as much of it as fitted.
  formats::Replay replay(const Script& script, const World& world) const;

  /// The run went on after its replay had to end.
  bool full() const { return full_; }

private:
  void endAt(const Script& script, const World& world);

  formats::Replay replay_; ///< It has no script and no end until it is full.
  TuningSheet first_;
  TuningSheet latest_;
  bool full_ = false;
};

} // namespace pcat::game
