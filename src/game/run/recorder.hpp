#pragma once

#include "formats/replay/replay.hpp"

namespace pcat::game {

/// What a replay needs beside a run's script: the level and tuning that it began with, and each
/// change of tuning since.
class Recorder {
public:
  /// Hours of busy play. A replay ends here, so that memory stays flat in a longer run.
  static constexpr std::size_t kMostLines = 200'000;

  Recorder(const Level& level, const TuningSheet& sheet);

  /// Call it before each tick, with the tuning for that tick and the run so far.
  void note(const TuningSheet& sheet, const Script& script, Tick ticks, const World& world);

  /// Forgets the changes that were made after that many ticks.
  void rewindTo(Tick ticks);

  /// The replay of the run that `script` has brought to `world`, or of as much of it as fitted.
  formats::Replay replay(const Script& script, const World& world) const;

  /// The run went on after its replay had to end.
  bool full() const { return full_; }

private:
  formats::Replay replay_; ///< It has no script and no end until it is full.
  TuningSheet first_;
  TuningSheet latest_;
  bool full_ = false;
};

} // namespace pcat::game
