#pragma once

#include "sim/step.hpp"

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

namespace pcat::solver {

/// Work is counted in calls of `step`, never in seconds, so that a result is the same on every
/// machine. A core makes a few million a second.
using Work = std::int64_t;

enum class Verdict : std::uint8_t {
  won,       ///< The route was replayed, and it works.
  noRoute,   ///< The search stopped getting anywhere new. That is no proof of impossibility.
  outOfTime, ///< It met the caller's limit of time or work, ran out of memory, or was cancelled.
};

/// What kind of route is wanted. The verdict is the same for all.
enum class Style : std::uint8_t {
  any,     ///< The first one found. This is the quickest way to a verdict.
  calm,    ///< As a good player would go: no needless press, and each in the middle of its window.
  fastest, ///< The one that takes the least time, of all that were found.
};

/// No route holds an input for less than this: 30 changes a second.
constexpr Tick kQuickHold = 4;

/// A calm route holds each for at least this long, unless the level needs a shorter press.
constexpr Tick kCalmHold = 8;

struct Options {
  Style style = Style::any;

  /// The search holds no input for less. The other styles than `any` then have their own limits.
  Tick shortestHold = kQuickHold;

  /// Scales how much work may go by with no progress before the verdict is "no route".
  double patience = 1;

  std::optional<Work> workLimit;
  std::optional<double> timeLimit;           ///< In seconds. Only this depends on the machine.
  const std::atomic<bool>* cancel = nullptr; ///< Set from any thread to end the search.

  /// A fish or a checkpoint to reach in place of the goal.
  std::optional<CellPos> target;

  /// If given, this alone says when the search has succeeded, and `target` only gives it a
  /// direction. It is asked after every tick, also of a cat that has just died.
  std::function<bool(const World&)> succeeds;

  /// If given, a world of which this is true counts as a death. It is asked after every tick.
  std::function<bool(const World&)> forbidden;
};

} // namespace pcat::solver
