#pragma once

#include "sim/step.hpp"

#include <atomic>
#include <optional>
#include <vector>

namespace pcat::solver {

/// A route changes its input at most this often: 15 times a second.
constexpr Tick kTicksPerMove = 8;

enum class Verdict : std::uint8_t {
  won,       ///< The route was replayed, and it works.
  noRoute,   ///< The search ran out of promising moves. That is no proof of impossibility.
  outOfTime, ///< It ran out of time or memory, or was cancelled.
};

struct Options {
  double seconds = 10;
  const std::atomic<bool>* cancel = nullptr; ///< Set from any thread to end the search.

  /// A fish or a checkpoint to reach in place of the goal.
  std::optional<CellPos> target;
};

struct Result {
  Verdict verdict = Verdict::noRoute;
  Script route;              ///< To the goal or, failing that, to the nearest that the cat came.
  Tick ticks = 0;            ///< How long `route` takes to get there.
  CellPos closest{};         ///< The cell in which `route` ends.
  std::vector<bool> reached; ///< For each cell in reading order, whether the cat got there.
};

/// Searches for a way on from `from` that costs no life, by calling `step`.
/// It shares nothing, so any number of searches can run at once.
Result solve(const Level& level, const Tuning& tuning, const World& from,
             const Options& options = {});

} // namespace pcat::solver
