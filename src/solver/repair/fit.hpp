#pragma once

#include "solver/parallel.hpp"
#include "solver/repair/changes.hpp"

#include <span>

namespace pcat::solver {

struct FitRequest {
  Changes given;                     ///< Values that must hold.
  std::vector<const Constant*> kept; ///< More constants that must stay as they are.
};

/// One constant that had to change, and the last level that needed it to.
struct Repair {
  Override change;
  std::size_t level;
};

struct Fit {
  /// With these and the given values, `pcat check` wins every level. They are in the order of
  /// config.hpp, and there are none if it does so already.
  std::vector<Repair> repairs;

  /// A level that nothing was found for. If there is one, there are no repairs.
  std::optional<std::size_t> hopeless;
};

/// Looks for a small change to the other constants under which every level is won. It moves only
/// speeds, accelerations and times, and never an assist or a rule of fairness.
Fit fit(std::span<const Level> levels, const FitRequest& request, const Progress& progress = {});

} // namespace pcat::solver
