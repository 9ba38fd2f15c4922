#pragma once

#include "formats/level/level_text.hpp"
#include "formats/replay/replay.hpp"
#include "game/run/course.hpp"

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

/// The level that a command names, ready to be played.
Course openCourse(const std::string& name, const CommonOptions& options);

/// Whether what a command names is a pack, and not one level.
bool namesPack(const std::string& name);

/// One level of a pack's folder, so that it has the pack's constants and leads on to the next.
Course openCourseInPack(const std::filesystem::path& pack, const std::filesystem::path& file);

/// A script or replay with all that decides how it plays.
struct OpenedReplay {
  /// Its first version is the level to start in, and its tuning has the options on top.
  formats::Replay replay;
  std::vector<std::string> levelsRead; ///< Empty if only the replay itself was read.
  std::vector<std::string> notes;      ///< How this differs from what was recorded.
};

/// Finds the level and the rules for a script or replay. `input` is a file, "-" for standard
/// input, or empty for no input at all. An empty `level` stands for the replay's own.
OpenedReplay loadReplay(const std::string& level, const std::string& input,
                        const CommonOptions& options);

/// The same, and prints the notes.
OpenedReplay openReplay(const std::string& level, const std::string& input,
                        const CommonOptions& options);

/// The same, as a course to watch.
Course openReplayCourse(const std::string& level, const std::string& input,
                        const CommonOptions& options);

/// Says so if `world`, where a replay came to its end, is not the recorded final state.
void warnIfEndDiffers(const formats::Replay& replay, const World& world);

} // namespace pcat::game
