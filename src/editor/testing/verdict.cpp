#include "editor/testing/verdict.hpp"

#include "editor/draft/area.hpp"
#include "playtester/rating.hpp"

#include <map>
#include <utility>

namespace pcat::editor {
namespace {

// The first search is cut short, so that there is always something to say within half a second.
constexpr solver::Work kQuickWork = 1'800'000;
constexpr double kQuickPatience = 0.15;

/// Each may cost a search, so no more are looked for than this.
constexpr int kMostSearchesForThings = 24;

/// Fewer lives than this are chance.
constexpr double kLeastDanger = 0.03;

std::vector<Vec> pathOf(const Level& level, const Tuning& tuning, const Script& script) {
  World world = startWorld(level, tuning);
  std::vector<Vec> path{world.cat.centre()};
  Events unheard;
  for (const Hold& hold : script)
    for (Tick tick = 0; tick < hold.ticks && world.status != Status::won; ++tick) {
      step(world, level, tuning, hold.input, unheard);
      path.push_back(world.cat.centre());
    }
  return path;
}

/// Deaths a cell or two apart are one danger, which lies where most of them are.
std::vector<Danger> dangersOf(const Level& level, const playtester::Rating& rating) {
  const Area area{{0, 0}, {level.columns() - 1, level.rows() - 1}};
  std::map<CellPos, double, InReadingOrder> byCell;
  for (const playtester::Stretch& stretch : rating.stretches)
    for (const Vec death : stretch.deaths)
      byCell[area.nearest(cellPosOf(death))] += 1.0 / std::max(stretch.successes, 1);
  std::vector<std::pair<CellPos, double>> cells(byCell.begin(), byCell.end());
  std::ranges::stable_sort(cells, std::greater{}, &std::pair<CellPos, double>::second);

  std::vector<Danger> dangers;
  for (const auto& [cell, deaths] : cells) {
    const Area round{cell - CellPos{2, 2}, cell + CellPos{2, 2}};
    const auto near = std::ranges::find_if(
        dangers, [&](const Danger& each) { return round.contains(each.cell); });
    if (near == dangers.end())
      dangers.push_back({cell, deaths});
    else
      near->deaths += deaths;
  }
  std::erase_if(dangers, [](const Danger& danger) { return danger.deaths < kLeastDanger; });
  std::ranges::stable_sort(dangers, std::greater{}, &Danger::deaths);
  return dangers;
}

class Judge {
public:
  Judge(const Level& level, const Tuning& tuning, const std::atomic<bool>& cancel)
      : level_(level), game_(level, tuning, &cancel),
        seen_(static_cast<std::size_t>(level.columns()) * level.rows()) {}

  /// `failure` is the answer if it finds no way. Returns whether it found one.
  bool seekGoal(const solver::Options& options, Verdict::Answer failure) {
    solver::Result search = seek(options);
    if (search.verdict == solver::Verdict::won) {
      verdict = {Verdict::Answer::won, pathOf(level_, game_.tuning(), search.route)};
      return true;
    }
    verdict = {
        .answer = failure, .reached = std::move(search.reached), .obstacle = search.obstacle};
    if (search.verdict == solver::Verdict::outOfTime)
      verdict.obstacle.cell = search.closest;
    return false;
  }

  void seekThings(const std::function<void(const Verdict&)>& report) {
    int searches = 0;
    for (const std::vector<CellPos>* things : {&level_.fish(), &level_.checkpoints()})
      for (const CellPos thing : *things) {
        if (seen_[level_.indexOf(thing)] || ++searches > kMostSearchesForThings ||
            seek({.target = thing}).verdict != solver::Verdict::noRoute)
          continue;
        verdict.outOfReach.push_back(thing);
        report(verdict);
      }
  }

  void rate() {
    const playtester::Rating rating =
        playtester::ratePlay(game_, playtester::kNewPlayer, playtester::Effort::usual);
    verdict.traps = rating.pitfalls.traps;
    std::ranges::copy(rating.pitfalls.deadEnds, std::back_inserter(verdict.traps));
    if (!rating.winnable())
      return;
    verdict.route = pathOf(level_, game_.tuning(), rating.route);
    verdict.rating = {rating.deaths(), rating.par, dangersOf(level_, rating)};
  }

  Verdict verdict;

private:
  solver::Result seek(const solver::Options& options) {
    solver::Result search = game_.solve(game_.start().world, options);
    for (std::size_t index = 0; index < search.reached.size(); ++index)
      if (search.reached[index])
        seen_[index] = true;
    return search;
  }

  const Level& level_;
  playtester::Game game_;
  std::vector<bool> seen_; ///< The cells that any search has reached.
};

} // namespace

void judge(const Level& level, const Tuning& tuning, const std::atomic<bool>& cancel,
           const std::function<void(const Verdict&)>& report) {
  if (level.goals().empty())
    return report({.complete = true});
  try {
    Judge judge{level, tuning, cancel};
    if (!judge.seekGoal({.patience = kQuickPatience, .workLimit = kQuickWork},
                        Verdict::Answer::searching)) {
      report(judge.verdict);
      judge.seekGoal({}, Verdict::Answer::noWay);
    }
    report(judge.verdict);
    judge.seekThings(report);
    if (judge.verdict.answer == Verdict::Answer::won)
      judge.rate();
    judge.verdict.complete = true;
    report(judge.verdict);
  } catch (const playtester::Cancelled&) {
    // Nobody wants the rest.
  }
}

void VerdictJob::ask(game::SharedLevel level, const Tuning& tuning) {
  cancel();
  question_ = std::make_shared<Question>();
  worker_.add([question = question_, level = std::move(level), tuning] {
    if (question->cancelled)
      return;
    judge(*level, tuning, question->cancelled, [&](const Verdict& verdict) {
      const std::lock_guard lock{question->mutex};
      question->news = verdict;
    });
  });
}

std::optional<Verdict> VerdictJob::news() {
  const std::lock_guard lock{question_->mutex};
  return std::exchange(question_->news, std::nullopt);
}

} // namespace pcat::editor
