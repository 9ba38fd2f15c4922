#include "support/law_checker.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a vacuum follows slopes, and turns at walls and ledges", "[creature]") {
  Scene scene{R"(
    @..........
    ##.../\....
    ##.V/##cd..
    ##########.
  )"};
  const Actor& vacuum = scene.level.actors()[0];
  const LawChecker checker{scene.level, scene.tuning};
  Box covered = vacuum.boxAt(scene.world, 0, scene.tuning);
  REQUIRE(covered.left == 49 * kPixel);
  for (Tick tick = 0; tick < vacuum.period(scene.tuning); ++tick) {
    const Box box = vacuum.boxAt(scene.world, tick, scene.tuning);
    const Vec asCat{box.left, box.bottom - kCatSize};
    if (checker.inside(scene.world, asCat) || !checker.onFloor(scene.world, asCat))
      FAIL("it is off its floor on tick " << tick);
    covered = covered.joined(box);
  }
  REQUIRE(covered.left == 32 * kPixel);
  REQUIRE(covered.right == 160 * kPixel);
}

TEST_CASE("a frog sits, and then leaps frog_leap high", "[creature]") {
  Scene scene{"@H\n##"};
  const Actor& frog = scene.level.actors()[0];
  const auto [tick, height] =
      GENERATE(table<int, int>({{0, 0}, {120, 0}, {150, 36}, {180, 48}, {240, 0}}));
  REQUIRE(frog.boxAt(scene.world, tick, scene.tuning).bottom == (16 - height) * kPixel);
}

TEST_CASE("a crow flies to the end of its track and back", "[creature]") {
  Scene scene{"@W+++"};
  const Actor& crow = scene.level.actors()[0];
  REQUIRE(crow.boxAt(scene.world, 126, scene.tuning).centre().x == 72 * kPixel);
  REQUIRE(crow.boxAt(scene.world, 252, scene.tuning).centre().x == 24 * kPixel);
}

TEST_CASE("a creature met from the side costs the life, at any speed", "[collision][creature]") {
  const std::string creature = GENERATE(as<std::string>{}, "V", "H", "W");
  Scene scene{"@..........." + creature + "..G\n################",
              {{"run_speed", GENERATE(240, 4000)}}};
  scene.holdUntil(kRight, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);
}

TEST_CASE("a creature met from above bounces the cat, at any speed", "[collision][creature]") {
  const std::string creature = GENERATE(as<std::string>{}, "V", "H", "W");
  Scene scene{"@\n.\n.\n.\n.\n.\n" + creature + "\n#",
              {{"gravity", GENERATE(1440, 20000)}, {"max_fall_speed", 4000}}};
  scene.holdUntil(kJump, [&] { return scene.vy() < 0; });
  REQUIRE(scene.vy() == -420);
  scene.hold(kJump, 10);
  REQUIRE(scene.playing());
}
