#pragma once

#include "solver/parallel.hpp"
#include "solver/repair/changes.hpp"

#include <atomic>
#include <span>

// How far one constant can go before a level is lost.
namespace pcat::solver {

/// Values of one constant. The solver wins at both ends, just as `pcat check` does, and found no
/// route at the next notch beyond each. Between them it won wherever it looked, which is not
/// everywhere.
struct Span {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
  friend bool operator==(const Span&, const Span&) = default;
};

/// The span round the value in `sheet`, or none if the level is lost at that value.
/// Once `cancel` is set, it soon returns with an answer that means nothing.
std::optional<Span> findSpan(const Level& level, const TuningSheet& sheet, const Constant& constant,
                             const std::atomic<bool>* cancel = nullptr);

struct Spans {
  std::vector<std::optional<Span>> each; ///< One for each level.
  std::optional<Span> common;            ///< Every level is won at both of its ends.
};

/// The same for many levels, on every core.
Spans findSpans(std::span<const Level> levels, const Changes& changes, const Constant& constant,
                const Progress& progress = {});

} // namespace pcat::solver
