#include "game/progress/record_keeper.hpp"

#include "formats/history/record_key.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/own_levels.hpp"
#include "game/progress/campaign.hpp"

#include <utility>

namespace pcat::game {
namespace {

/// Progress that leads "Continue" past this course, if that is where it led. Another level that is
/// tried from the command line does not lose the player's place.
formats::Progress movedOnFrom(const Course& course, const formats::Progress& before) {
  formats::Progress progress;
  if (course.kind != Course::Kind::campaign ||
      course.index != levelToContinue(*course.pack, before))
    return progress;
  const formats::Pack& pack = *course.pack;
  int next = pack.after(course.index);
  if (pack.levels[course.index].night)
    next = levelToContinue(pack, {.levels = before.levels});
  progress.lastLevel = pack.levels[next >= 0 ? next : course.index].id;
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

void addToSpeedrun(Speedrun& speedrun, const Run& run, Eligibility eligibility,
                   formats::Saves& saves) {
  speedrun.clock += run.ticks();
  speedrun.clean = speedrun.clean && eligibility == Eligibility::clean;
  if (run.world().status == Status::won)
    speedrun.splits.push_back(speedrun.clock);
  if (speedrun.over() && speedrun.clean)
    saves.save(formats::Progress{.bestSplits = {{speedrun.key, speedrun.splits}}});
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
    } else if (event.kind == EventKind::checkpoint) {
      keepPlace(course, session.run(), saves);
    }
  }
}

void RecordKeeper::keepPlace(const Course& course, const Run& run, formats::Saves& saves) {
  if (eligibility_ > Eligibility::assisted || run.over())
    return;
  countDeaths(course, run, saves);
  const bool pastStart = run.world().checkpoint != run.level().start();
  if (pastStart && course.kind == Course::Kind::campaign && !course.speedrun && !run.tooLong())
    saves.saveUnfinishedRun({{replayOf(course, run), eligibility_ != Eligibility::clean}});
}

/// A life that rewinding has given back stays counted if it was saved before that.
void RecordKeeper::countDeaths(const Course& course, const Run& run, formats::Saves& saves) {
  const int more = run.world().deaths - std::exchange(deathsCounted_, run.world().deaths);
  if (more > 0)
    saves.save(formats::Progress{
        .levels = {{course.id, {.deaths = saves.progress().of(course.id).deaths + more}}}});
}

void RecordKeeper::finish(const Course& course, const Run& run, formats::Saves& saves) {
  const bool clean = eligibility_ == Eligibility::clean;
  countDeaths(course, run, saves);
  if (saves.unfinishedRunIn(course.id) != nullptr)
    saves.saveUnfinishedRun(std::nullopt);
  formats::Progress earned = movedOnFrom(course, saves.progress());
  formats::LevelProgress& level = earned.levels[course.id];
  level.finished = true;
  if (clean) {
    const std::optional<Tick> best = recordOf(course, saves.progress()).best;
    record_ = !best || run.ticks() < *best;
    level.addTime(formats::recordKey(run.level()), run.ticks());
    level.deathless = run.world().deaths == 0;
    formats::credit(level, run.level());
  }
  saves.save(earned);
  // Even a slower run is offered, in case the record's ghost has been lost.
  if (clean && !run.tooLong())
    saves.saveGhost(replayOf(course, run));
}

} // namespace pcat::game
