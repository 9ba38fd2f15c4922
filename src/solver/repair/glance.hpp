#pragma once

#include "solver/solver.hpp"

// A search that loses takes far longer than one that wins, and `range` and `fit` make hundreds.
// So most of theirs are glances: the search that `pcat check` makes, cut short. What a glance
// wins, `check` wins too.
namespace pcat::solver {

inline Options glance() { return {.patience = 0.15}; }

/// A glance at a level that was won by `win`, under other constants.
inline Options glanceAfter(const Result& win) {
  constexpr Work kLeastWork = 150'000;
  return {.patience = 0.5, .workLimit = kLeastWork + 2 * win.work};
}

} // namespace pcat::solver
