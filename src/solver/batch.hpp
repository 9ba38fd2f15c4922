#pragma once

#include "solver/proof.hpp"

#include <functional>
#include <span>

namespace pcat::solver {

struct Case {
  const Level* level;
  Claim claim;
};

/// Told now and then, on the caller's thread, how many of the cases are settled.
using Progress = std::function<void(std::size_t settled)>;

/// Proves each case, on every core. `seconds` limits each search. Without it the cases share about
/// 9 s for every thirty: each gets a short try, and those that need more split what is left.
std::vector<Proof> proveAll(std::span<const Case> cases, const Tuning& tuning,
                            std::optional<double> seconds, const Progress& progress);

} // namespace pcat::solver
