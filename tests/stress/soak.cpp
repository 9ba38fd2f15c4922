// Plays random terrain, input and tuning against the laws of collision: soak [TICKS [FIRST_SEED]]

#include "support/chaos.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <thread>

namespace {

constexpr pcat::Tick kTicksPerSeed = 1000;

/// One in four has a boss.
pcat::test::Chaos chaosOf(std::uint64_t seed) {
  pcat::test::Chaos chaos = pcat::test::randomChaos(seed, kTicksPerSeed);
  if (pcat::test::Dice dice{seed}; seed % 4 == 0)
    addRandomBoss(dice, chaos, static_cast<pcat::BossKind>(seed / 4 % pcat::kBossWords.size()));
  return chaos;
}

} // namespace

int main(int argc, char** argv) {
  const std::uint64_t ticks = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 1'000'000'000;
  const std::uint64_t first = argc > 2 ? std::strtoull(argv[2], nullptr, 10) : 0;
  const std::uint64_t end = first + ticks / kTicksPerSeed;

  std::atomic<std::uint64_t> next = first;
  std::atomic<int> failures = 0;
  const auto work = [&] {
    for (std::uint64_t seed = next++; seed < end && failures < 5; seed = next++) {
      const std::string account = firstBrokenLaw(chaosOf(seed));
      if (!account.empty()) {
        ++failures;
        fmt::print("seed {}: {}\n", seed, account);
      }
    }
  };
  std::vector<std::thread> workers(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::thread& worker : workers)
    worker = std::thread{work};
  for (std::thread& worker : workers)
    worker.join();

  fmt::print("{} ticks, {} broken laws\n", (std::min(next.load(), end) - first) * kTicksPerSeed,
             failures.load());
  return failures == 0 ? 0 : 1;
}
