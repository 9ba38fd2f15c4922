#pragma once

#include "game/open/open_run.hpp"
#include "game/progress/record_keeper.hpp"

namespace pcat::ui {

/// One go at a course: its session, the constants that it runs under, and what it earns.
class Attempt {
public:
  /// `changes` are those of --tuning, --set and the tuning panel, in that order.
  Attempt(game::Course course, const std::vector<Override>& changes,
          const formats::Settings& settings, formats::Saves& saves);

  Attempt(const Attempt&) = delete;
  Attempt& operator=(const Attempt&) = delete;

  /// Saves the place that "Continue" returns to.
  void keepPlace() { recordKeeper_.keepPlace(course_, run(), saves_); }

  /// The speedrun that this is a part of, with this go added to it.
  game::Speedrun endSpeedrunLeg();

  /// Starts again from the beginning, in `course`.
  void restart(game::Course course);

  /// Plays on in an edited level.
  void reload(const game::SharedLevel& level);

  /// Takes up any change to the constants or the assists.
  void retune();

  /// Takes one tick, and saves what it earns. A tick that is `stepped` by hand counts as help.
  const Events& tick(const game::Buttons& buttons, std::optional<game::Offset> stick, bool stepped);

  bool ended() const { return run().over() || session_.watchedToTheEnd(); }

  const game::Course& course() const { return course_; }
  const game::Run& run() const { return session_.run(); }
  game::Session& session() { return session_; }
  const game::Session& session() const { return session_; }
  const game::RecordKeeper& recordKeeper() const { return recordKeeper_; }

private:
  TuningSheet sheetWithoutAssists() const;
  TuningSheet sheet() const;
  void startScripts();
  void carryOn();

  const std::vector<Override>& changes_;
  const formats::Settings& settings_;
  formats::Saves& saves_;
  game::Course course_;
  game::Session session_;
  game::RecordKeeper recordKeeper_;
  Events events_;
};

} // namespace pcat::ui
