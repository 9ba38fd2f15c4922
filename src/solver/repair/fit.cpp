// Goes round the levels, and mends each that is lost with the least that wins it, until a whole
// round is won.
#include "solver/repair/fit.hpp"

#include "solver/repair/glance.hpp"
#include "solver/repair/guesses.hpp"
#include "solver/repair/paring.hpp"

#include <algorithm>
#include <map>

namespace pcat::solver {
namespace {

/// After this much work, cures are taken whole and no longer pared down.
constexpr Work kParingWork = 120'000'000;

/// After this much, it gives up.
constexpr Work kMostWork = 200'000'000;

/// Two levels can undo each other's cures for ever, and tiny ones do so with very little work.
constexpr std::size_t kMostCuresForEachLevel = 8;

class Fitter {
public:
  Fitter(std::span<const Level> levels, const FitRequest& request, const Progress& progress)
      : levels_(levels), request_(request), progress_(progress),
        changes_(merged(request.given, {})), cures_(levels.size()) {}

  Fit run() {
    std::size_t next = 0;
    while (const auto lost = runner_.firstLost(roundFrom(next, changes_), {})) {
      const std::size_t index = (next + lost->index) % levels_.size();
      if (progress_)
        progress_(index, levels_.size());
      if (++cures_[index] > kMostCuresForEachLevel || !mend(index, lost->result))
        return {.hopeless = index};
      next = index + 1;
    }
    dropOutdone();

    Fit found;
    for (const Override& change : changes_)
      if (neededBy_.contains(change.constant))
        found.repairs.push_back({change, neededBy_[change.constant]});
    return found;
  }

private:
  /// Every level, from the one at `first` to the one before it.
  std::vector<Trial> roundFrom(std::size_t first, const Changes& changes) const {
    std::vector<Trial> trials;
    for (std::size_t index = first; index < first + levels_.size(); ++index)
      trials.push_back({&levels_[index % levels_.size()], changes});
    return trials;
  }

  bool mend(std::size_t index, const Result& loss) {
    const Level& level = levels_[index];
    return mendWith(tempoGuesses(level, request_.given), {}, index) ||
           mendWith(blindGuesses(level, sheetOf(level, changes_), loss.route), glance(), index);
  }

  /// Takes up the first of the guesses that wins the level, if any does.
  bool mendWith(const std::vector<Changes>& guesses, const Options& options, std::size_t index) {
    constexpr std::size_t kBatch = 8; // Trials between two looks at the work done.
    const Level& level = levels_[index];
    const std::vector<Changes> cures = allowed(guesses, sheetOf(level, changes_));
    for (std::size_t first = 0; first < cures.size() && !spent(kMostWork); first += kBatch) {
      std::vector<Trial> trials;
      for (std::size_t at = first; at < std::min(first + kBatch, cures.size()); ++at)
        trials.push_back({&level, merged(changes_, cures[at])});
      if (const auto won = runner_.firstWon(trials, options)) {
        const Changes& cure = cures[first + won->index];
        adopt(spent(kParingWork) ? cure : pareDown(cure, won->result, level, changes_, runner_),
              index);
        return true;
      }
    }
    return false;
  }

  /// The guesses without what must stay and what `sheet` has already, each once.
  std::vector<Changes> allowed(std::vector<Changes> guesses, const TuningSheet& sheet) const {
    std::vector<Changes> cures;
    for (Changes& guess : guesses) {
      std::erase_if(guess, [&](const Override& change) {
        return sets(request_.given, *change.constant) ||
               std::ranges::count(request_.kept, change.constant) > 0 ||
               sheet.get(*change.constant) == change.value;
      });
      if (!guess.empty() && std::ranges::count(cures, guess) == 0)
        cures.push_back(std::move(guess));
    }
    return cures;
  }

  void adopt(const Changes& cure, std::size_t index) {
    changes_ = merged(changes_, cure);
    for (const Override& change : cure) {
      neededBy_[change.constant] = index;
    }
  }

  /// A later cure can do the work of an earlier one too.
  void dropOutdone() {
    for (const auto& [constant, index] : std::map{neededBy_}) {
      if (spent(kParingWork))
        return;
      const Changes fewer = without(changes_, *constant);
      const std::vector<Trial> round = roundFrom(index, fewer);
      if (runner_.firstLost(std::span{round}.first(1), glance()))
        continue;
      if (const auto lost = runner_.firstLost(round, {}))
        neededBy_[constant] = (index + lost->index) % levels_.size();
      else
        changes_ = fewer;
    }
  }

  /// The allowances are for thirty levels or fewer, and grow with more.
  bool spent(Work allowance) const {
    return runner_.work() > allowance / 30 * std::max<Work>(std::ssize(levels_), 30);
  }

  std::span<const Level> levels_;
  const FitRequest& request_;
  const Progress& progress_;
  TrialRunner runner_;
  Changes changes_;                                 ///< The given values, and the cures so far.
  std::map<const Constant*, std::size_t> neededBy_; ///< A level for each constant in a cure.
  std::vector<std::size_t> cures_;                  ///< How many each level has had.
};

} // namespace

Fit fit(std::span<const Level> levels, const FitRequest& request, const Progress& progress) {
  return Fitter{levels, request, progress}.run();
}

} // namespace pcat::solver
