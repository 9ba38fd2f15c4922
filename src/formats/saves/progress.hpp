#pragma once

#include "formats/saves/medal.hpp"
#include "pcat/geometry.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace pcat::formats {

/// What the player has earned in one level, in any version of it.
struct LevelProgress {
  bool finished = false;
  bool skipped = false;      ///< Passed with the assist. It stays set once the level is finished.
  std::vector<CellPos> fish; ///< Each cell in which one was ever caught. Sorted.
  std::map<std::uint64_t, Tick> bestTimes; ///< By `recordKey`.
  int deaths = 0;                          ///< Lives lost, over all runs.
  bool deathless = false;                  ///< It was won with no help, and no life lost.

  // These follow from the above and from the level as it is. They are stored because the level may
  // change: see earnings.hpp.
  bool open = false;
  int fishCount = 0;
  Medal medal = Medal::none;

  friend bool operator==(const LevelProgress&, const LevelProgress&) = default;

  bool passed() const { return finished || skipped; }

  void addFish(CellPos place);
  bool hasFish(CellPos place) const;

  /// Keeps the time if it is the best so far, and says whether it is.
  bool addTime(std::uint64_t key, Tick time);
  std::optional<Tick> bestTime(std::uint64_t key) const;

  /// The best time under any key but this one.
  std::optional<Tick> bestTimeExcept(std::optional<std::uint64_t> key) const;

  /// Takes the best of both.
  void merge(const LevelProgress& other);
};

/// Progress only ever grows, so any two can be merged with nothing lost.
struct Progress {
  /// By level id. Ids that this version of the game does not know are kept.
  std::map<std::string, LevelProgress> levels;
  std::string lastLevel; ///< The id of the level last played, or empty.
  int endlessBest = 0;

  /// The best run against the clock through each list of levels, by `Speedrun::key`: the time at
  /// the end of each level.
  std::map<std::uint64_t, std::vector<Tick>> bestSplits;

  friend bool operator==(const Progress&, const Progress&) = default;

  /// Empty for a level that was never played.
  const LevelProgress& of(const std::string& id) const;

  /// Keeps the run if it is the best so far.
  void addSplits(std::uint64_t key, const std::vector<Tick>& splits);

  /// Adds all that `later` has earned, and takes its last level if it has one.
  void merge(const Progress& later);
};

} // namespace pcat::formats
