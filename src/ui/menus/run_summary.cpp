#include "ui/menus/run_summary.hpp"

#include "formats/saves/earnings.hpp"
#include "game/progress/campaign.hpp"
#include "game/progress/coats.hpp"
#include "ui/widgets/names.hpp"

namespace pcat::ui {
namespace {

using game::clockText;
using game::Eligibility;
using game::Medal;
using text::tr;

std::string replayRemark(const formats::Replay& replay, const World& end) {
  if (const auto difference = formats::endDifference(replay, end))
    return *difference;
  return replay.finalHash ? tr("It ended just as it was recorded.") : "";
}

std::string endlessRemark(Eligibility eligibility, bool newBest) {
  if (eligibility != Eligibility::clean)
    return tr("Played with help, so the score is not kept.");
  return newBest ? tr("A very good cat.") : tr("Cats always land on their feet. One more go?");
}

/// The time for the next medal up, or nothing once there is none to try for.
std::optional<std::string> nextMedalRemark(Medal medal, Tick par) {
  const auto timeFor = [par](Medal next) {
    return text::Arguments{{"time", clockText(game::timeFor(next, par))}};
  };
  if (par == 0)
    return std::nullopt;
  switch (medal) {
  case Medal::none:
    return tr("Bronze takes {time}.", timeFor(Medal::bronze));
  case Medal::bronze:
    return tr("Silver takes {time}.", timeFor(Medal::silver));
  case Medal::silver:
    return tr("Gold takes {time}.", timeFor(Medal::gold));
  case Medal::gold:
    break;
  }
  return std::nullopt;
}

std::string levelRemark(const RunSummary& summary, Eligibility eligibility, Tick par) {
  if (eligibility != Eligibility::clean)
    return tr("Finished with help: it counts, but sets no best time.");
  if (const auto next = nextMedalRemark(summary.medal, par))
    return *next;
  return summary.caught < summary.fish ? tr("It still smells of fish round here…")
                                       : tr("A very good cat.");
}

/// What the run has opened, if anything: a night level or a coat.
std::optional<std::string> newsOf(const game::Course& course, const formats::Progress& before,
                                  const formats::Progress& after) {
  for (int index = 0; course.pack && index < course.pack->size(); ++index)
    if (course.pack->levels[index].night && formats::isOpen(*course.pack, index, after) &&
        !formats::isOpen(*course.pack, index, before))
      return tr("Your fish have opened a night level: {level}.",
                {{"level", levelName({course.pack, index})}});
  if (const int coats = game::coatsEarned(game::starsIn(after));
      coats > game::coatsEarned(game::starsIn(before)))
    return tr("Your medals have earned a new coat: {coat}.", {{"coat", coatName(coats - 1)}});
  return std::nullopt;
}

} // namespace

RunSummary summaryOf(const CurrentRun& current, const formats::Progress& progress) {
  const game::Course& course = current.course();
  const game::Run& run = current.session().run();
  const LevelInfo& info = run.level().info();
  const Eligibility eligibility = current.recordKeeper().eligibility();
  const bool clean = eligibility == Eligibility::clean;
  RunSummary summary{.figure = clockText(run.ticks()),
                     .medal = clean ? game::medalFor(run.ticks(), info.par) : Medal::none,
                     .newBest = clean && current.recordKeeper().record(),
                     .deathless =
                         clean && run.world().status == Status::won && run.world().deaths == 0,
                     .caught = run.world().fish,
                     .fish = static_cast<int>(run.level().fish().size())};

  if (course.kind == game::Course::Kind::endless) {
    summary.heading = tr("Bonk!");
    summary.title = summary.heading;
    summary.figure = std::to_string(run.world().score);
    summary.comparison = tr("Best {score}", {{"score", progress.endlessBest}});
    summary.seed = tr("Seed {number}", {{"number", info.endlessSeed.value_or(0)}});
    summary.remark = endlessRemark(eligibility, summary.newBest);
  } else {
    summary.heading = summary.medal == Medal::gold ? tr("Purrfect!") : tr("Level complete");
    summary.title = tr("Level complete");
    summary.remark = levelRemark(summary, eligibility, info.par);
    if (const auto news = newsOf(course, current.progressBefore(), progress))
      summary.remark = *news;
    const game::LevelRecord record = game::recordOf(course, progress);
    if (record.earlier && !course.replay)
      summary.earlier = earlierTimeText(*record.earlier);
    if (summary.newBest) {
      summary.title = tr("Level complete: a new best");
    } else if (record.best) {
      summary.title = tr("Level complete: the best is {time}", {{"time", clockText(*record.best)}});
      summary.comparison = tr("Best {time}", {{"time", clockText(*record.best)}});
    }
  }

  if (summary.newBest)
    summary.comparison = tr("New best!");
  if (course.kind != game::Course::Kind::endless && run.world().deaths > 0)
    summary.livesLost = livesLostText(run.world().deaths);
  if (eligibility == Eligibility::retuned)
    summary.remark = tr("The tuning was changed, so nothing is recorded.");
  if (course.replay) {
    summary.heading = tr("End of the replay");
    summary.title = summary.heading;
    summary.remark = replayRemark(*course.replay, run.world());
  }
  return summary;
}

} // namespace pcat::ui
