#pragma once

#include "sim/events.hpp"
#include "sim/level.hpp"

#include <memory>
#include <string_view>
#include <vector>

namespace pcat::audio {

/// A sound that is no event of the simulation.
enum class Cue : std::uint8_t {
  menuMove,
  menuSelect,
  menuBack,
  menuAdjust, ///< A slider or a switch changed.
  denied,     ///< A locked level, or a failed save.
  pause,
  rewind,
  record, ///< A best time or score.
  medal,
};

/// The name of a `tune` in assets/sounds. A world's tune has the name of its theme.
struct Tune {
  std::string_view name;

  friend constexpr bool operator==(Tune, Tune) = default;

  static const Tune title;
  static const Tune none;
};

inline constexpr Tune Tune::title{"title"};
inline constexpr Tune Tune::none{""};

constexpr Tune tuneOf(Theme theme) { return {wordOf(theme)}; }

/// The tune of a fight with that boss.
constexpr Tune tuneOf(BossKind boss) {
  constexpr std::array<std::string_view, kBossWords.size()> kNames{
      "garden-climax", "rooftops-climax", "pond-climax", "chimneys-climax",
      "attic-climax",  "laundry-climax",  "moon-climax"};
  return {kNames[static_cast<std::size_t>(boss)]};
}

inline Tune tuneOf(const Level& level) {
  return level.rounds().empty() ? tuneOf(level.info().theme) : tuneOf(level.rounds().front().kind);
}

/// A file of assets/sounds. Both views must outlive the `Audio`.
struct SoundFile {
  std::string_view path;
  std::string_view text;
};

/// The game's sound. No call waits: the device is opened, and all is synthesised, on other threads.
/// With no audio device it is silent.
class Audio {
public:
  /// Given no files, as for --mute, it opens no device and every call does nothing.
  explicit Audio(std::vector<SoundFile> files = {});
  ~Audio();

  /// Each in percent.
  void setVolumes(int music, int effects);

  /// Call it after each tick.
  void play(const Events& events);
  void play(Cue cue);

  /// Fades over to a tune, which then repeats. Asking for the one that plays changes nothing.
  void play(Tune tune);

  /// Fades the tune out and holds it where it is, for a pause or a minimised window.
  void holdMusic(bool held);

private:
  class Output;
  std::unique_ptr<Output> output_;
};

} // namespace pcat::audio
