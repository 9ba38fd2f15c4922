#pragma once

#include "formats/level/level_text.hpp"
#include "formats/replay/replay.hpp"

// From the words of a command line to what a run needs. All of these throw `formats::InputError`.

namespace pcat::game {

/// The options that several commands share.
struct CommonOptions {
  std::vector<std::string> overrides;   ///< From --set, each NAME=VALUE.
  std::vector<std::string> tuningFiles; ///< From --tuning.
  std::vector<std::string> terrain;     ///< From --terrain.
  std::optional<std::uint32_t> seed;    ///< From --seed, for the level "endless".
};

/// Prints "pcat: `message`" as a line of standard error.
void warn(std::string_view message);

/// Reads a built-in level or a file, and prints what the reader had to assume.
formats::LevelText openLevelText(const std::string& name, const CommonOptions& options);

/// The same, built. "endless" is endless mode, with a random seed unless the options give one.
Level openLevel(const std::string& name, const CommonOptions& options);

/// What the options change: each --tuning file, and then each --set. It reads the files.
std::vector<Override> overridesOf(const CommonOptions& options);

/// `sheet` with those applied. For a level, start from `Level::ownTuning`.
TuningSheet overridden(const CommonOptions& options, TuningSheet sheet = {});

/// Everything that decides a run.
struct RunInputs {
  std::string levelName;
  Level level;
  TuningSheet sheet; ///< The replay's if it has one, with --set on top.
  formats::Replay replay;
};

/// Opens a level with a script or replay, and prints how they differ from what was recorded.
/// `input` is a file, "-" for standard input, or empty for no input at all. An empty `level`
/// stands for the one that the replay names.
RunInputs openRun(const std::string& level, const std::string& input, const CommonOptions& options);

/// Says so if `world`, where the run came to its end, is not the recorded final state.
void warnIfEndDiffers(const RunInputs& run, const World& world);

} // namespace pcat::game
