#pragma once

#include "formats/saves/progress.hpp"
#include "game/progress/medals.hpp"
#include "game/run/course.hpp"

#include <span>

namespace pcat::game {

/// Where "Continue" leads: the level last played, or else the first on the way that is not yet
/// passed.
int levelToContinue(const formats::Pack& pack, const formats::Progress& progress);

/// A level, and what the player has earned in it.
struct LevelRecord {
  Course course;
  bool open = false;
  bool finished = false;
  bool skipped = false;
  int caught = 0;              ///< Fish, over all runs and all versions of the level.
  int fish = 0;                ///< How many there are to catch, and never fewer than `caught`.
  std::optional<Tick> best;    ///< In the level as it is now.
  std::optional<Tick> earlier; ///< The best in another version of it, or under other constants.
  Medal medal = Medal::none;   ///< The best ever earned.
  int deaths = 0;
  bool deathless = false;
  int fishWanted = 0; ///< For a night level that is shut: how many more fish open it.
};

LevelRecord recordOf(const Course& course, const formats::Progress& progress);

/// One for each level, in order.
std::vector<LevelRecord> levelRecords(const formats::SharedPack& pack,
                                      const formats::Progress& progress);

struct Tally {
  int levels = 0;
  int open = 0;
  int finished = 0;
  int fish = 0;
  int caught = 0;
  int golds = 0;
  int deaths = 0;
};

Tally tallyOf(std::span<const LevelRecord> records);

/// One for each bronze medal in the campaign, two for each silver and three for each gold.
int starsIn(const formats::Progress& progress);

} // namespace pcat::game
