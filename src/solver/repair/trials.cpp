#include "solver/repair/trials.hpp"

#include "solver/parallel.hpp"

namespace pcat::solver {

std::optional<TrialRunner::Found> TrialRunner::firstWon(std::span<const Trial> trials,
                                                        const Options& options) {
  return first(true, trials, options);
}

std::optional<TrialRunner::Found> TrialRunner::firstLost(std::span<const Trial> trials,
                                                         const Options& options) {
  return first(false, trials, options);
}

std::optional<TrialRunner::Found> TrialRunner::first(bool won, std::span<const Trial> trials,
                                                     const Options& options) {
  const auto isAnswer = [won](const Result& result) {
    return (result.verdict == Verdict::won) == won;
  };
  std::vector<Result> results(trials.size());
  std::vector<std::atomic<bool>> needless(trials.size());
  forEachInParallel(trials.size(), [&](std::size_t index) {
    if (needless[index])
      return;
    const Level& level = *trials[index].level;
    Options own = options;
    own.cancel = &needless[index];
    results[index] = solve(level, sheetOf(level, trials[index].changes).tuning(), own);
    if (isAnswer(results[index]))
      for (std::size_t later = index + 1; later < trials.size(); ++later)
        needless[later] = true;
  });

  for (std::size_t index = 0; index < trials.size(); ++index) {
    work_ += results[index].work;
    if (isAnswer(results[index]))
      return Found{index, std::move(results[index])};
  }
  return std::nullopt;
}

} // namespace pcat::solver
