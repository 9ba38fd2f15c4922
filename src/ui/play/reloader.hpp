#pragma once

#include "game/clock.hpp"
#include "game/run/course.hpp"
#include "game/run/level_watch.hpp"

namespace pcat::ui {

/// Looks at a level's file a few times a second, for a player who is editing it.
class Reloader {
public:
  /// It does nothing for a built-in level or a replay.
  explicit Reloader(const game::Course& course);

  /// The level, if its file has just been saved. A broken save is also reported on standard error.
  game::SharedLevel update(game::Duration elapsed);

  /// Why the file cannot be read as it was last saved, or empty.
  std::string error() const { return watch_ ? watch_->error() : ""; }

private:
  std::optional<game::LevelWatch> watch_;
  game::Duration sinceLook_{};
};

} // namespace pcat::ui
