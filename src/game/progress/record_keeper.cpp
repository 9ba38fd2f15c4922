#include "game/progress/record_keeper.hpp"

#include "formats/history/record_key.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/own_levels.hpp"
#include "game/progress/campaign.hpp"

namespace pcat::game {
namespace {

/// Progress that leads "Continue" past this course, if that is where it led. Another level that is
/// tried from the command line does not lose the player's place.
formats::Progress movedOnFrom(const Course& course, const formats::Progress& before) {
  formats::Progress progress;
  const std::vector<formats::BuiltInLevel>& levels = formats::builtInLevels();
  if (course.kind == Course::Kind::campaign && course.index == levelToContinue(levels, before))
    progress.lastLevel = levels[std::min<std::size_t>(course.index + 1, levels.size() - 1)].id;
  return progress;
}

void keepFish(const Course& course, CellPos place, formats::Saves& saves) {
  if (saves.progress().of(course.id).hasFish(place))
    return;
  formats::LevelProgress level = saves.progress().of(course.id);
  level.addFish(place);
  formats::creditFish(level, *course.level);
  saves.save(formats::Progress{.levels = {{course.id, level}}});
}

} // namespace

TuningSheet withAssists(TuningSheet tuning, const formats::Settings& settings) {
  if (settings.invincible)
    tuning.set(*findConstant("invincible"), 1);
  if (settings.airJumps > 0)
    tuning.set(*findConstant("air_jumps"), settings.airJumps);
  return tuning;
}

Eligibility eligibilityOf(const Level& level, const TuningSheet& tuning,
                          const formats::Settings& settings) {
  if (tuning != level.ownTuning())
    return Eligibility::retuned;
  const bool assisted = settings.invincible || settings.airJumps > 0 || settings.gameSpeed < 100;
  return assisted ? Eligibility::assisted : Eligibility::clean;
}

std::optional<formats::Replay> ghostOf(const Course& course, const formats::Saves& saves) {
  const std::uint64_t hash = course.level->hash();
  const std::uint64_t key = formats::recordKey(hash, course.level->ownTuning());
  std::optional<formats::Replay> best = saves.ghost({course.id, hash, key});
  for (const std::string& id : formats::formerIdsOf(course.id, key, saves.progress()))
    if (const auto ghost = saves.ghost({id, hash, key}); ghost && isFaster(*ghost, best))
      best = ghost;
  return best;
}

formats::Replay replayOf(const Course& course, const Run& run) {
  formats::Replay replay = run.replay();
  replay.level = course.id;
  replay.terrain = course.terrain;
  return replay;
}

void skipLevel(const Course& course, formats::Saves& saves) {
  formats::Progress earned = movedOnFrom(course, saves.progress());
  earned.levels[course.id].skipped = true;
  saves.save(earned);
}

void RecordKeeper::notice(const Course& course, const Session& session, const Events& events,
                          Eligibility allowed, formats::Saves& saves) {
  eligibility_ = std::max(eligibility_, session.watching() ? Eligibility::watched : allowed);
  if (session.helped() || session.run().edited())
    eligibility_ = std::max(eligibility_, Eligibility::assisted);
  if (eligibility_ > Eligibility::assisted)
    return;

  for (const Event& event : events) {
    if (event.kind == EventKind::fish) {
      keepFish(course, cellPosOf(event.at), saves);
    } else if (event.kind == EventKind::score && eligibility_ == Eligibility::clean &&
               event.value > saves.progress().endlessBest) {
      record_ = true;
      saves.save(formats::Progress{.endlessBest = static_cast<int>(event.value)});
    } else if (event.kind == EventKind::win) {
      finish(course, session.run(), saves);
    }
  }
}

void RecordKeeper::finish(const Course& course, const Run& run, formats::Saves& saves) {
  const bool clean = eligibility_ == Eligibility::clean;
  formats::Progress earned = movedOnFrom(course, saves.progress());
  formats::LevelProgress& level = earned.levels[course.id];
  level.finished = true;
  if (clean) {
    const std::optional<Tick> best = recordOf(course, saves.progress()).best;
    record_ = !best || run.ticks() < *best;
    level.addTime(formats::recordKey(run.level()), run.ticks());
    formats::credit(level, run.level());
  }
  saves.save(earned);
  // Even a slower run is offered, in case the record's ghost has been lost.
  if (clean && !run.tooLong())
    saves.saveGhost(replayOf(course, run));
}

} // namespace pcat::game
