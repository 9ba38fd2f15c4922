#include "solver/repair/paring.hpp"

#include "solver/repair/glance.hpp"
#include "solver/repair/notches.hpp"
#include "solver/repair/relevance.hpp"
#include "solver/repair/scaling.hpp"

#include <algorithm>

namespace pcat::solver {
namespace {

/// A constant is taken back toward its old value in this many steps.
constexpr std::size_t kSteps = 5;

/// A cure that shrinks, and wins at every stage.
class Parer {
public:
  Parer(Changes cure, const Result& win, const Level& level, const Changes& base,
        TrialRunner& runner)
      : cure_(std::move(cure)), win_(win), level_(level), base_(base), old_(sheetOf(level, base)),
        runner_(runner) {}

  const Changes& cure() const { return cure_; }

  /// Drops at one stroke all that the winning route never felt.
  void dropUnfelt() {
    Changes undone;
    for (const Override& change : cure_)
      undone.push_back({change.constant, old_.get(*change.constant)});
    const Changes felt =
        feltAlong(win_.route, level_, sheetOf(level_, merged(base_, cure_)), undone);
    Changes smaller = cure_;
    std::erase_if(smaller, [&](const Override& change) { return !sets(felt, *change.constant); });
    goAlong({smaller});
  }

  /// Drops one constant after another, and keeps each without which the level is lost.
  void dropNeedless() {
    Changes untried = cure_;
    std::ranges::stable_sort(untried, {}, [&](const Override& each) { return worth(each); });
    while (!untried.empty()) {
      std::vector<Changes> stages;
      for (const Override& change : untried)
        stages.push_back(without(stages.empty() ? cure_ : stages.back(), *change.constant));
      const std::size_t tried = std::min(goAlong(stages) + 1, untried.size());
      untried.erase(untried.begin(), untried.begin() + std::ptrdiff_t(tried));
    }
  }

  /// Takes each constant back toward its old value, for as long as the level is won.
  void easeOff() {
    for (const auto& [constant, value] : Changes{cure_}) {
      const std::vector<double> way = notchesBetween(*constant, value, old_.get(*constant));
      const std::size_t stride = (way.size() + kSteps - 1) / kSteps;
      std::vector<Changes> stages;
      for (std::size_t notches = stride; notches < way.size(); notches += stride)
        stages.push_back(merged(cure_, {{constant, way[notches - 1]}}));
      goAlong(stages);
    }
  }

private:
  /// What is dropped last is likeliest to stay. That should be what most levels need, or what
  /// has been changed already.
  int worth(const Override& change) const {
    const Constant* constant = change.constant;
    const bool launches = std::ranges::count(launchSpeeds(), constant) > 0;
    const bool basic = constant->name == "gravity" || constant->name == "jump_speed" ||
                       constant->name == "run_speed";
    return int{launches} + 2 * int{basic} + 4 * int{sets(base_, *constant)};
  }

  /// Moves on through `stages` until one is lost. Returns how many were won.
  std::size_t goAlong(const std::vector<Changes>& stages) {
    std::vector<Trial> trials;
    for (const Changes& stage : stages)
      if (!stage.empty()) // That is `base_`, which is known to lose.
        trials.push_back({&level_, merged(base_, stage)});
    const auto lost = runner_.firstLost(trials, glanceAfter(win_));
    const std::size_t won = lost ? lost->index : trials.size();
    if (won > 0)
      cure_ = stages[won - 1];
    return won;
  }

  Changes cure_;
  const Result& win_;
  const Level& level_;
  const Changes& base_;
  TuningSheet old_;
  TrialRunner& runner_;
};

} // namespace

Changes pareDown(const Changes& cure, const Result& win, const Level& level, const Changes& base,
                 TrialRunner& runner) {
  Parer parer{cure, win, level, base, runner};
  parer.dropUnfelt();
  parer.dropNeedless();
  parer.easeOff();
  return parer.cure();
}

} // namespace pcat::solver
