#pragma once

#include "solver/repair/changes.hpp"
#include "solver/solver.hpp"

#include <span>

namespace pcat::solver {

/// A level to search, under some changes.
struct Trial {
  const Level* level;
  Changes changes;
};

/// Runs lists of trials on every core, and adds up their work.
///
/// Spare cores run ahead of the trial whose turn it is. What they do beyond the answer is thrown
/// away and not counted, so nothing depends on how many there are.
class TrialRunner {
public:
  struct Found {
    std::size_t index;
    Result result;
  };

  std::optional<Found> firstWon(std::span<const Trial> trials, const Options& options);
  std::optional<Found> firstLost(std::span<const Trial> trials, const Options& options);

  Work work() const { return work_; }

private:
  std::optional<Found> first(bool won, std::span<const Trial> trials, const Options& options);

  Work work_ = 0;
};

} // namespace pcat::solver
