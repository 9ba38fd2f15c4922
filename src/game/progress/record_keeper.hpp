#pragma once

#include "formats/saves/saves.hpp"
#include "game/run/course.hpp"
#include "game/run/session.hpp"

namespace pcat::game {

/// What a run counts for, from most to least. It can only get worse as the run goes on.
enum class Eligibility : std::uint8_t {
  clean,    ///< Can set a best time or score.
  assisted, ///< By an assist, rewinding, "Show me" or an edit. Finishes and fish count.
  retuned,  ///< Played under changed constants. Nothing counts.
  watched,  ///< A replay. Nothing counts.
};

/// `tuning` with the assists that are constants laid over it.
TuningSheet withAssists(TuningSheet tuning, const formats::Settings& settings);

/// What a run can count for with these choices. `tuning` is without assists.
Eligibility eligibilityOf(const Level& level, const TuningSheet& tuning,
                          const formats::Settings& settings);

/// The best run in the level as it is now, under today's constants.
std::optional<formats::Replay> ghostOf(const Course& course, const formats::Saves& saves);

/// The run so far, under the name by which a command finds its level from any folder.
formats::Replay replayOf(const Course& course, const Run& run);

/// Marks a level of a pack as passed without playing it.
void skipLevel(const Course& course, formats::Saves& saves);

/// Adds a go at a level to a speedrun: a win, or one that was given up. A clean run that this
/// ends is saved if it is the best.
void addToSpeedrun(Speedrun& speedrun, const Run& run, Eligibility eligibility,
                   formats::Saves& saves);

/// Watches one run, and saves what it earns the moment that it is earned.
class RecordKeeper {
public:
  /// Call it after each tick. `allowed` is the `eligibilityOf` the present choices.
  void notice(const Course& course, const Session& session, const Events& events,
              Eligibility allowed, formats::Saves& saves);

  /// For a run that carries on from an unfinished one, whose deaths are counted already.
  void resume(const Run& run) { deathsCounted_ = run.world().deaths; }

  /// Saves the lives lost so far, and the place that "Continue" returns to.
  void keepPlace(const Course& course, const Run& run, formats::Saves& saves);

  Eligibility eligibility() const { return eligibility_; }

  /// The run has beaten the best time or score.
  bool record() const { return record_; }

private:
  void countDeaths(const Course& course, const Run& run, formats::Saves& saves);
  void finish(const Course& course, const Run& run, formats::Saves& saves);

  Eligibility eligibility_ = Eligibility::clean;
  bool record_ = false;
  int deathsCounted_ = 0;
};

} // namespace pcat::game
