// What holds for every boss, in any arena that a level's maker might give it.
#include "sim/bosses/fight.hpp"
#include "sim/mechanic.hpp"
#include "support/catch.hpp"
#include "support/chaos.hpp"
#include "support/scene.hpp"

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

TEST_CASE("level_second slows a boss, a timed door and a lift with its own speed alike", "[boss]") {
  const auto ticksUntil = [](double second, const std::function<bool(const Scene&)>& done) {
    Scene scene{R"(
      ==++++....D.....
      @T.......X......
      ################
      [objects]
      lift 1,1: speed=32 wait=1
      switch 2,2: time=2
      boss 10,2: kind=moon
    )",
                {{"level_second", second}, {"invincible", 1}}};
    scene.hold(kRight, 8);
    scene.hold(kLeft, 8);
    while (scene.world.tick < 20 * kTicksPerSecond && !done(scene))
      scene.hold(kNothing, 1);
    return scene.world.tick;
  };
  const std::function<bool(const Scene&)> happenings[] = {
      [](const Scene& scene) { return scene.world.gravityTurned; },
      [](const Scene& scene) { return scene.count(EventKind::doorShut) > 0; },
      [](const Scene& scene) {
        return scene.level.actors()[0].boxAt(scene.world, scene.world.tick, scene.tuning).left >
               kTile;
      }};
  for (const auto& happened : happenings) {
    const Tick usual = ticksUntil(1, happened);
    CHECK(ticksUntil(2, happened) == Approx(2 * usual).margin(20));
    CHECK(ticksUntil(0.5, happened) == Approx(usual / 2).margin(20));
  }
}
