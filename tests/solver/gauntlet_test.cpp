#include "gauntlet.hpp"

#include "solver/parallel.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"
#include "support/test_tuning.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("of levels built round a random script, at most 1 in 200 is missed", "[gauntlet][slow]") {
  constexpr std::size_t kLevels = 600;
  const Tuning tuning = testSheet().tuning();
  std::vector<Gauntlet> gauntlets;
  for (std::uint64_t seed = 0; gauntlets.size() < kLevels; ++seed)
    if (std::optional<Gauntlet> gauntlet = buildGauntlet(seed, tuning))
      gauntlets.push_back(std::move(*gauntlet));

  std::vector<solver::Verdict> verdicts(kLevels);
  solver::forEachInParallel(kLevels, [&](std::size_t index) {
    verdicts[index] = solver::solve(gauntlets[index].level, tuning).verdict;
  });
  std::size_t missed = 0;
  std::string pictures;
  for (std::size_t index = 0; index < kLevels; ++index) {
    if (verdicts[index] == solver::Verdict::won)
      continue;
    ++missed;
    for (const std::string& row : gauntlets[index].rows)
      pictures += row + '\n';
    pictures += '\n';
  }
  INFO(pictures);
  CHECK(missed <= kLevels / 200);
}
