#pragma once

#include "formats/replay/script.hpp"
#include "sim/tuning/tuning_sheet.hpp"
#include "sim/world.hpp"

#include <optional>
#include <string>
#include <vector>

namespace pcat::formats {

constexpr int kReplayVersion = 1;

/// A constant that was changed in the middle of a run, by the tuning panel or an assist.
struct Retune {
  Tick at = 0; ///< It holds once this many ticks have been taken.
  const Constant* constant = nullptr;
  double value = 0;

  friend bool operator==(const Retune&, const Retune&) = default;
};

/// What `first` has become when `ticks` have been taken.
TuningSheet retuned(TuningSheet first, std::span<const Retune> retunes, Tick ticks);

/// A run from tick 0, and what is needed to tell whether it still plays the same.
/// A plain input script is a replay that has nothing but its `script`.
struct Replay {
  Script script;
  std::string level; ///< What a command calls LEVEL: an id, a file or "endless".
  std::optional<std::uint64_t> levelHash;
  std::optional<std::uint32_t> seed; ///< Of an endless run.
  std::optional<TuningSheet> tuning;
  std::vector<Retune> retunes; ///< In order of time.
  int deaths = 0;              ///< Playback goes on through this many.
  std::optional<std::uint64_t> finalHash;
  std::vector<std::string> unknownConstants; ///< Recorded by a pcat with other rules.

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// The replay of a run in which `script` led from the start of `level` to `end`.
Replay recordReplay(std::string levelName, const Level& level, const TuningSheet& sheet,
                    Script script, const World& end);

/// Reads a replay or a plain script. Throws `InputError`, also for a newer format.
Replay parseReplay(std::string_view text, std::string_view file);

std::string writeReplay(const Replay& replay);

/// A plain sentence for each way in which playing on `level` with `sheet` is not what was recorded,
/// and one if the recorded tuning is not this program's own.
std::vector<std::string> differences(const Replay& replay, const Level& level,
                                     const TuningSheet& sheet);

/// A plain sentence if the run came to `end`, and that is not the recorded final state.
std::optional<std::string> endDifference(const Replay& replay, const World& end);

/// Hands out a replay's input tick by tick:
///
///     while (auto input = playback.next(world, tuning))
///       step(world, level, tuning, *input, events);
class Playback {
public:
  /// The replay must outlive it.
  explicit Playback(const Replay& replay) : replay_(&replay) {}

  /// Nothing once the script has ended, `world` is won, or the cat has died once too often.
  /// Makes any change to `tuning` that is due before this input.
  std::optional<Input> next(const World& world, Tuning& tuning);

private:
  const Replay* replay_;
  std::size_t line_ = 0;
  std::size_t retune_ = 0;
  Tick ticks_ = 0;
  Tick ticksIntoLine_ = 0;
};

} // namespace pcat::formats
