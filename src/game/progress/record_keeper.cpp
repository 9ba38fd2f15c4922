#include "game/progress/record_keeper.hpp"

#include "game/progress/campaign.hpp"
#include "sim/hasher.hpp"

namespace pcat::game {
namespace {

/// A time means nothing in an edited level, or once config.hpp has changed.
std::uint64_t recordKey(const Level& level) {
  const Tuning tuning = TuningSheet{}.tuning();
  Hasher hasher;
  hasher.add(level.hash());
  for (const Constant& constant : constants())
    hasher.add(tuning.*constant.field);
  return hasher.value();
}

/// Progress that leads "Continue" past this course, if that is where it led. Another level that is
/// tried from the command line does not lose the player's place.
formats::Progress movedOnFrom(const Course& course, const formats::Progress& before) {
  formats::Progress progress;
  const std::vector<formats::BuiltInLevel>& levels = formats::builtInLevels();
  if (course.kind == Course::Kind::campaign && course.index == levelToContinue(levels, before))
    progress.lastLevel = levels[std::min<std::size_t>(course.index + 1, levels.size() - 1)].id;
  return progress;
}

} // namespace

TuningSheet withAssists(TuningSheet tuning, const formats::Settings& settings) {
  if (settings.invincible)
    tuning.set(*findConstant("invincible"), 1);
  if (settings.airJumps > 0)
    tuning.set(*findConstant("air_jumps"), settings.airJumps);
  return tuning;
}

Eligibility eligibilityOf(const TuningSheet& tuning, const formats::Settings& settings) {
  if (tuning != TuningSheet{})
    return Eligibility::retuned;
  const bool assisted = settings.invincible || settings.airJumps > 0 || settings.gameSpeed < 100;
  return assisted ? Eligibility::assisted : Eligibility::clean;
}

std::optional<Tick> bestTime(const Course& course, const formats::Progress& progress) {
  return progress.of(course.id).bestTime(recordKey(*course.level));
}

std::optional<Script> bestRun(const Course& course, const formats::Saves& saves) {
  std::optional<formats::Replay> ghost = saves.ghost(course.id, course.level->hash());
  if (!ghost || ghost->tuning != TuningSheet{})
    return std::nullopt;
  return std::move(ghost->script);
}

formats::Replay replayOf(const Course& course, const Run& run) {
  // A replay is opened from anywhere, so it must not name its level by a relative path.
  const bool file = course.kind == Course::Kind::file;
  formats::Replay replay = run.replay();
  replay.level = file ? std::filesystem::absolute(course.name).string() : course.name;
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
    formats::Progress earned;
    if (event.kind == EventKind::fish &&
        !saves.progress().of(course.id).hasFish(cellPosOf(event.at))) {
      earned.levels[course.id].addFish(cellPosOf(event.at));
      saves.save(earned);
    } else if (event.kind == EventKind::score && eligibility_ == Eligibility::clean &&
               event.value > saves.progress().endlessBest) {
      record_ = true;
      earned.endlessBest = static_cast<int>(event.value);
      saves.save(earned);
    } else if (event.kind == EventKind::win) {
      finish(course, session.run(), saves);
    }
  }
}

void RecordKeeper::finish(const Course& course, const Run& run, formats::Saves& saves) {
  formats::Progress earned = movedOnFrom(course, saves.progress());
  formats::LevelProgress& level = earned.levels[course.id] = saves.progress().of(course.id);
  level.finished = true;
  record_ =
      eligibility_ == Eligibility::clean && level.addTime(recordKey(run.level()), run.ticks());
  saves.save(earned);
  if (record_ && !run.tooLong())
    saves.saveGhost(course.id, replayOf(course, run));
}

} // namespace pcat::game
