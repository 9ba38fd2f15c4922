#pragma once

#include "formats/replay/script.hpp"
#include "sim/tuning/tuning_sheet.hpp"
#include "sim/world.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// docs/replays.md describes the format.

namespace pcat::formats {

constexpr int kReplayVersion = 2;

/// A constant that was changed in the middle of a run, by the tuning panel or an assist.
struct Retune {
  Tick at = 0; ///< It holds once this many ticks have been taken.
  const Constant* constant = nullptr;
  double value = 0;

  friend bool operator==(const Retune&, const Retune&) = default;
};

/// What `first` has become when `ticks` have been taken.
TuningSheet retuned(TuningSheet first, std::span<const Retune> retunes, Tick ticks);

/// The level that a run began in, or what an edit made of it on the way.
struct LevelVersion {
  Tick at = 0; ///< It holds once this many ticks have been taken.
  std::shared_ptr<const Level> level;

  friend bool operator==(const LevelVersion& a, const LevelVersion& b) {
    return a.at == b.at && a.level->info().text == b.level->info().text;
  }
};

/// Whether a replay that holds `versions` may hold `level` too: 1,000 of them at most, with
/// 20,000,000 cells in all.
bool hasRoomFor(std::span<const LevelVersion> versions, const Level& level);

/// A run from tick 0: all that is needed to play it again, and to tell whether it played the same.
/// A plain input script is a replay that has little but its `script`.
struct Replay {
  Script script;
  std::string level; ///< What a command calls LEVEL: an id, a file or "endless".
  std::optional<std::uint64_t> levelHash;
  std::vector<LevelVersion> versions; ///< In order of time. Format 1 has none.
  std::vector<std::string> terrain;   ///< The layers that --terrain named.
  std::optional<std::uint32_t> seed;  ///< Of an endless run.

  std::optional<TuningSheet> tuning;         ///< The rules of a recording. A plain script has none.
  std::vector<Override> overrides;           ///< What a plain script changes in today's rules.
  std::vector<Retune> retunes;               ///< In order of time.
  std::vector<std::string> unknownConstants; ///< Recorded by a pcat with other rules.

  int deaths = 0; ///< Playback goes on through this many.
  std::optional<std::uint64_t> finalHash;

  friend bool operator==(const Replay&, const Replay&) = default;
};

/// Reads a replay or a plain script. Throws `InputError`, also for a newer format.
Replay parseReplay(std::string_view text, std::string_view file);

std::string writeReplay(const Replay& replay);

/// The rules that `replay` asks for when it is played in `level`.
TuningSheet rulesOf(const Replay& replay, const Level& level);

/// A sentence for each way in which playing in `level` with `sheet` is not what was recorded, and
/// one if the recorded rules are not the level's usual ones.
std::vector<std::string> differences(const Replay& replay, const Level& level,
                                     const TuningSheet& sheet);

/// A sentence if the run came to `end`, and that is not the recorded final state.
std::optional<std::string> endDifference(const Replay& replay, const World& end);

} // namespace pcat::formats
