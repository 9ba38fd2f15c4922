#pragma once

#include "solver/parallel.hpp"
#include "solver/proof.hpp"

#include <span>

namespace pcat::solver {

struct Case {
  const Level* level;
  Tuning tuning;
  Claim claim;
  Options options;
};

/// Proves each case, on every core.
std::vector<Proof> proveAll(std::span<const Case> cases, const Progress& progress = {});

} // namespace pcat::solver
