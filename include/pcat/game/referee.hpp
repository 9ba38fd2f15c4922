#pragma once

#include "pcat/formats/saves.hpp"
#include "pcat/game/course.hpp"
#include "pcat/game/session.hpp"

namespace pcat::game {

/// What a run counts for, from most to least. It can only get worse as the run goes on.
enum class Standing : std::uint8_t {
  clean,    ///< Can set a best time or score.
  assisted, ///< By an assist, rewinding, "Show me" or an edit. Finishes and fish count.
  retuned,  ///< Played under changed constants. Nothing counts.
  watched,  ///< A replay. Nothing counts.
};

/// `tuning` with the assists that are constants laid over it.
TuningSheet withAssists(TuningSheet tuning, const formats::Settings& settings);

/// The standing that these choices allow. `tuning` is without assists.
Standing standingOf(const TuningSheet& tuning, const formats::Settings& settings);

/// The best time in this very level under the constants of this very build.
std::optional<Tick> bestTime(const Course& course, const formats::Progress& progress);

/// The script of the best run, unless the level or the constants have changed since.
std::optional<Script> bestRun(const Course& course, const formats::Saves& saves);

/// The run so far, under the name by which a command finds its level.
formats::Replay replayOf(const Course& course, const Run& run);

/// Marks a level of the campaign as passed without playing it.
void skipLevel(const Course& course, formats::Saves& saves);

/// Watches one run, and saves what it earns the moment that it is earned.
class Referee {
public:
  /// Call it after each tick. `allowed` is the `standingOf` the present choices.
  void notice(const Course& course, const Session& session, const Events& events, Standing allowed,
              formats::Saves& saves);

  Standing standing() const { return standing_; }

  /// The run has beaten the best time or score.
  bool record() const { return record_; }

private:
  void finish(const Course& course, const Run& run, formats::Saves& saves);

  Standing standing_ = Standing::clean;
  bool record_ = false;
};

} // namespace pcat::game
