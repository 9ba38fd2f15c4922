#pragma once

#include "solver/core/task.hpp"

namespace pcat::solver {

/// Says which worlds are about the same. Each key is a hash of rounded values.
struct Fingerprint {
  /// Equal for cats at about the same place and speed, and able to do the same things.
  std::uint64_t motion;

  /// The same, if also lifts, creatures and all else are at about the same point.
  std::uint64_t moment;

  /// Much rougher: equal for cats in one cell that are doing the same kind of thing.
  std::uint64_t situation;

  /// Of two cats that are about the same, a faster one is still new: run-ups depend on it.
  int pace;

  bool resembles(const Fingerprint& other) const {
    return moment == other.moment && pace == other.pace;
  }
};

/// Time is told apart in steps this long.
constexpr Tick kMoment = kTicksPerSecond / 5;

/// `stage` is from the `Guide`.
Fingerprint fingerprintOf(const World& world, int stage, const Task& task);

} // namespace pcat::solver
