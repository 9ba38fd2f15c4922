#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// One function for each command of the program. Each returns its exit status, and throws
// `formats::InputError` or `std::runtime_error` for what `main` then reports with status 2.

namespace pcat::app {

enum ExitStatus : int { kDone = 0, kAnswerIsNo = 1, kBadInput = 2 };

/// The options that several commands share. inputs.hpp turns them into a level and a tuning.
struct CommonOptions {
  std::vector<std::string> overrides; ///< From --set, each NAME=VALUE.
  std::string terrain;                ///< From --terrain, or empty.
  std::optional<std::uint32_t> seed;  ///< From --seed, for the level "endless".
};

/// In screen pixels.
struct PictureSize {
  unsigned width = 0;
  unsigned height = 0;
};

struct PlayOptions {
  CommonOptions common;
  std::string level;  ///< Empty for the title screen, or for the level that `replay` names.
  std::string replay; ///< A script or replay to watch, or empty.
  std::optional<PictureSize> size;
  bool mute = false;
};

/// Opens the window: at the title screen if there is neither a level nor a replay.
ExitStatus play(const PlayOptions& options);

struct SimOptions {
  CommonOptions common;
  std::string level;
  std::string input;  ///< A script or replay. "-" is standard input.
  std::string record; ///< Where to save the run as a replay, or empty.
  bool last = false;
};

ExitStatus sim(const SimOptions& options);

struct ShotOptions {
  CommonOptions common;
  std::string level;
  std::string input; ///< A script or replay, or empty for tick 0.
  std::string out;
  std::optional<PictureSize> size;
  std::optional<std::int32_t> tick; ///< To stop at, before the input ends.
  int frames = 0;                   ///< Of a clip that starts there, or 0 for one picture.
  bool plain = false;
  bool whole = false;
  bool route = false;
  bool highContrast = false;
};

ExitStatus shot(const ShotOptions& options);

struct ArtOptions {
  std::string what; ///< "tileset" or "icon".
  std::string out;
  std::optional<int> pixels; ///< Across one tile, or across the icon.
};

ExitStatus art(const ArtOptions& options);

ExitStatus listLevels();

ExitStatus listTuning(const CommonOptions& options);

/// The options of both `solve` and `check`.
struct SearchOptions {
  std::optional<double> timeLimit; ///< In seconds, for each search.
  bool map = false;
  std::string picture; ///< Where to save a picture of the search, or empty.
};

struct SolveOptions {
  CommonOptions common;
  std::string level;
  SearchOptions search;
};

ExitStatus solve(const SolveOptions& options);

struct CheckOptions {
  CommonOptions common;
  std::vector<std::string> levels; ///< Empty for all the built-in ones.
  SearchOptions search;
  bool thorough = false;
};

ExitStatus check(const CheckOptions& options);

struct ConvertOptions {
  CommonOptions common;
  std::string in;
  std::string out;
};

ExitStatus convert(const ConvertOptions& options);

} // namespace pcat::app
