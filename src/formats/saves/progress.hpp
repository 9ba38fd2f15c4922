#pragma once

#include "pcat/geometry.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pcat::formats {

/// What the player has earned in one level.
struct LevelProgress {
  bool finished = false;
  bool skipped = false;      ///< Passed with the assist. It stays set once the level is finished.
  std::vector<CellPos> fish; ///< By cell, so that adding a fish to a level loses none. Sorted.

  /// By `Level::hash`, since a time means nothing in an edited level.
  std::map<std::uint64_t, Tick> bestTimes;

  friend bool operator==(const LevelProgress&, const LevelProgress&) = default;

  void addFish(CellPos place);
  bool hasFish(CellPos place) const;

  /// Keeps the time if it is the best so far, and says whether it is.
  bool addTime(std::uint64_t levelHash, Tick time);
  std::optional<Tick> bestTime(std::uint64_t levelHash) const;
};

/// Progress only ever grows, so any two can be merged with nothing lost.
struct Progress {
  /// By level id. Ids that this version of the game does not know are kept.
  std::map<std::string, LevelProgress> levels;
  std::string lastLevel; ///< The id of the level last played, or empty.
  int endlessBest = 0;

  friend bool operator==(const Progress&, const Progress&) = default;

  /// Empty for a level that was never played.
  const LevelProgress& of(const std::string& id) const;

  /// Adds all that `later` has earned, and takes its last level if it has one.
  void merge(const Progress& later);
};

/// Throws `InputError`, or `NewerVersion` for a file of a later pcat.
Progress parseProgress(std::string_view text, std::string_view file);

std::string writeProgress(const Progress& progress);

} // namespace pcat::formats
