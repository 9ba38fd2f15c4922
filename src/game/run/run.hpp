#pragma once

#include "game/run/recorder.hpp"
#include "sim/step.hpp"

#include <deque>
#include <memory>

namespace pcat::game {

/// Shared, so that a search in the background can outlive a reload.
using SharedLevel = std::shared_ptr<const Level>;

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

  /// Plays on in an edited level, with the cat left in place. The past is forgotten.
  void reload(SharedLevel level);

  /// Makes `previous` the same as `world`, so that a picture between the two stands still.
  void rest() { previous_ = world_; }

  const Level& level() const { return *level_; }
  const SharedLevel& sharedLevel() const { return level_; }
  const TuningSheet& sheet() const { return sheet_; }
  const Tuning& tuning() const { return tuning_; }
  const World& world() const { return world_; }

  /// The world before the last advance or rewind, to interpolate from.
  const World& previous() const { return previous_; }

  const Script& script() const { return script_; }
  Tick ticks() const { return ticks_; }
  std::size_t keyframes() const { return keyframes_.size(); }

  /// Won, or dead in endless mode.
  bool over() const;

  /// The run so far, with no name for its level. It plays out the same unless the level was
  /// `edited`, and has only the run's first hours if that is `tooLong`.
  formats::Replay replay() const { return recorder_.replay(script_, world_); }
  bool edited() const { return edited_; }
  bool tooLong() const { return recorder_.full(); }

private:
  struct Keyframe {
    Tick at;
    World world;
    Tuning tuning; ///< In force until the next keyframe.
  };

  void startAfresh();
  void begin(World world);
  void remember();
  void replayFrom(const Keyframe& keyframe);

  SharedLevel level_;
  TuningSheet sheet_;
  Tuning tuning_;
  World world_;
  World previous_;
  Script script_;
  Tick ticks_ = 0;
  std::deque<Keyframe> keyframes_;
  Recorder recorder_;
  bool edited_ = false;
};

} // namespace pcat::game
