#pragma once

#include "game/run/recorder.hpp"

#include <deque>

namespace pcat::game {

/// One go at a level: the world, the script that led to it, and the way back.
///
/// Rewinding keeps no list of moments. It cuts the script short and plays its last few seconds
/// again from a keyframe, so what is left is always a valid replay.
class Run {
public:
  /// How far back a run can be rewound, at least.
  static constexpr Tick kMemory = 5 * 60 * kTicksPerSecond;

  Run(SharedLevel level, const TuningSheet& sheet);

  /// Takes one tick, unless the run is over, and replaces `events` with what happened.
  void advance(Input input, Events& events);

  /// Goes back by `ticks`, or as far as it can. Returns whether it moved.
  bool rewind(Tick ticks);

  /// Plays on under other constants.
  void retune(const TuningSheet& sheet);

  /// Plays on in an edited level, with the cat left in place. It cannot be rewound past this.
  void reload(SharedLevel level);

  /// Makes `previous` the same as `world`, so that a picture between the two stands still.
  void rest() { previous_ = world(); }

  const Level& level() const { return now_.level(); }
  const SharedLevel& sharedLevel() const { return now_.sharedLevel(); }
  const TuningSheet& sheet() const { return sheet_; }
  const Tuning& tuning() const { return now_.tuning(); }
  const World& world() const { return now_.world(); }

  /// The world before the last advance or rewind, to interpolate from.
  const World& previous() const { return previous_; }

  const Script& script() const { return script_; }
  Tick ticks() const { return now_.ticks(); }
  std::size_t keyframes() const { return keyframes_.size(); }

  /// Won, or dead in endless mode.
  bool over() const;

  /// The run so far, with no name for its level. It has only the first hours of a run that is
  /// `tooLong`.
  formats::Replay replay() const { return recorder_.replay(script_, world()); }
  bool edited() const { return edited_; }
  bool tooLong() const { return recorder_.full(); }

private:
  void startAfresh(SharedLevel level);
  void forgetThePast();
  void keepKeyframe();

  TuningSheet sheet_;
  Simulation now_;
  World previous_;
  Script script_;
  std::deque<Simulation> keyframes_; ///< The rules of each are in force until the next.
  Recorder recorder_;
  bool edited_ = false;
};

} // namespace pcat::game
