// What holds for every boss, in any arena that a level's maker might give it.
#include "sim/bosses/fight.hpp"
#include "sim/mechanic.hpp"
#include "support/catch.hpp"
#include "support/chaos.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a boss in a random level breaks no law of collision", "[boss]") {
  const int kind = GENERATE(range(0, static_cast<int>(kBossWords.size())));
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    Chaos chaos = randomChaos(seed, 900);
    Dice dice{seed};
    addRandomBoss(dice, chaos, static_cast<BossKind>(kind));
    CAPTURE(kBossWords[kind], seed);
    CHECK(firstBrokenLaw(chaos).empty());
  }
}
