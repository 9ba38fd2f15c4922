#pragma once

#include "formats/saves/progress.hpp"
#include "game/progress/medals.hpp"
#include "game/run/course.hpp"

#include <span>

namespace pcat::game {

using Campaign = std::span<const formats::BuiltInLevel>;

/// Whether the level select offers a level: the first, any that has been played, and the one after
/// each that was finished or skipped. So a win from the command line opens no earlier level, and a
/// level added in the middle locks none that was played.
bool isOpen(Campaign campaign, int index, const formats::Progress& progress);

/// Where "Continue" leads: the level last played, or else the first that is not yet passed.
int levelToContinue(Campaign campaign, const formats::Progress& progress);

/// A level of the campaign, and what the player has earned in it.
struct LevelRecord {
  Course course;
  bool open = false;
  bool finished = false;
  bool skipped = false;
  int caught = 0; ///< Fish, over all runs.
  std::optional<Tick> best;
  Medal medal = Medal::none;
};

/// One for each built-in level, in order.
std::vector<LevelRecord> levelRecords(const formats::Progress& progress);

struct Tally {
  int levels = 0;
  int open = 0;
  int finished = 0;
  int fish = 0;
  int caught = 0;
  int golds = 0;
};

Tally tallyOf(std::span<const LevelRecord> records);

/// "Garden", and so on.
std::string_view nameOf(Theme theme);

} // namespace pcat::game
