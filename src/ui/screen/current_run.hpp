#pragma once

#include "game/input/mash_guard.hpp"
#include "game/progress/record_keeper.hpp"

namespace pcat::ui {

/// What the pause menu and the results may see of the run behind them, and do to it.
class CurrentRun {
public:
  virtual ~CurrentRun() = default;

  virtual const game::Course& course() const = 0;
  virtual const game::Session& session() const = 0;
  virtual const game::RecordKeeper& recordKeeper() const = 0;
  virtual const formats::Progress& progressBefore() const = 0; ///< When the run began.
  virtual game::MashGuard& mashGuard() = 0;

  virtual void retry() = 0;
  virtual void restart() = 0;
  virtual void showMe() = 0;
  virtual void saveReplay() = 0;
};

} // namespace pcat::ui
