#pragma once

#include "cli/command.hpp"
#include "game/open/open_run.hpp"

// Options that mean the same in every command that has them.

namespace pcat::cli {

using game::CommonOptions;

/// In screen pixels.
struct PictureSize {
  unsigned width = 0;
  unsigned height = 0;
};

/// The options of both `solve` and `check`.
struct SearchOptions {
  std::optional<double> timeLimit; ///< In seconds, for each search.
  bool map = false;
  std::string picture; ///< Where to save a picture of the search, or empty.
};

Option addLevel(Command& command, std::string& level);
Option addLevels(Command& command, std::vector<std::string>& levels);
Option addInput(Command& command, std::string& input);

/// Adds --set and --tuning.
void addTuning(Command& command, CommonOptions& common);
void addTerrain(Command& command, CommonOptions& common);
void addSeed(Command& command, CommonOptions& common);
void addSize(Command& command, std::optional<PictureSize>& size);
void addForce(Command& command, bool& force);
void addSearch(Command& command, SearchOptions& search);

/// Throws `formats::InputError` for `option` unless `text` is a whole number in the range.
std::int64_t parseCount(const char* option, const std::string& text, std::int64_t min,
                        std::int64_t max);

} // namespace pcat::cli
