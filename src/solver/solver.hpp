#pragma once

#include "solver/core/options.hpp"
#include "solver/search/obstacle.hpp"

namespace pcat::solver {

struct Result {
  Verdict verdict = Verdict::noRoute;
  Script route;              ///< To the goal or, failing that, to the nearest that the cat came.
  Tick ticks = 0;            ///< How long `route` takes to get there.
  CellPos closest{};         ///< The cell in which `route` ends.
  std::vector<bool> reached; ///< For each cell in reading order, whether the cat got there.
  Work work = 0;             ///< What all this took.
  Obstacle obstacle;         ///< What stopped the cat, if there is no route.
};

/// Searches for a way on from `from` that costs no life, by calling `step`.
/// It shares nothing, so any number of searches can run at once.
Result solve(const Level& level, const Tuning& tuning, const World& from,
             const Options& options = {});

/// The same, from the level's start.
Result solve(const Level& level, const Tuning& tuning, const Options& options = {});

} // namespace pcat::solver
