#pragma once

#include "game/progress/medals.hpp"
#include "ui/screen/current_run.hpp"

namespace pcat::ui {

/// What the results say of a run that has ended.
struct RunSummary {
  std::string title;      ///< For the title bar.
  std::string heading;    ///< On the card.
  std::string figure;     ///< The time, or an endless run's score.
  std::string comparison; ///< With the best so far.
  std::string earlier;    ///< The best time in an earlier version of the level.
  std::string livesLost;
  std::string seed;   ///< Of an endless run.
  std::string remark; ///< What to try for next, or why the run does not count.
  game::Medal medal = game::Medal::none;
  bool newBest = false;
  bool deathless = false; ///< It earned the badge.
  int caught = 0;
  int fish = 0;
};

RunSummary summaryOf(const CurrentRun& current, const formats::Progress& progress);

} // namespace pcat::ui
