#include "solver/batch.hpp"

namespace pcat::solver {

std::vector<Proof> proveAll(std::span<const Case> cases, const Progress& progress) {
  std::vector<Proof> proofs(cases.size());
  const auto proveOne = [&](std::size_t index) {
    const Case& one = cases[index];
    proofs[index] = prove(*one.level, one.tuning, one.claim, one.options);
  };
  forEachInParallel(cases.size(), proveOne, progress);
  return proofs;
}

} // namespace pcat::solver
