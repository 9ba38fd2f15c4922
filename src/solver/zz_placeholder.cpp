// Temporary, so that the program links: delete it when the search lands.
#include "pcat/solver/solver.hpp"

namespace pcat::solver {

Result solve(const Level&, const Tuning&, const World&, const Options&) {
  return {.verdict = Verdict::outOfTime};
}

} // namespace pcat::solver
