#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a lift carries the cat there and back with no gap", "[collision][lift]") {
  const double speed = GENERATE(as<double>{}, 60, 77.7, 1200);
  const std::string lift = GENERATE(as<std::string>{}, "==", "~~");
  const std::string picture =
      GENERATE_COPY(as<std::string>{}, "@.....\n" + lift + "++++", "..\n.+\n.+\n@+\n" + lift,
                    "@.\n" + lift + "\n+.\n+.\n+.");
  Scene scene{picture, {{"lift_speed", speed}}};
  const Actor& actor = scene.level.actors()[0];
  for (int tick = 0; tick < 300; ++tick) {
    scene.hold(kNothing);
    const Vec seat = scene.world.cat.position -
                     actor.boxAt(scene.world, scene.world.tick, scene.tuning).corner();
    if (seat != Vec{kPixel, -kCatSize})
      FAIL("the cat slipped on tick " << tick);
  }
  REQUIRE(scene.alwaysGrounded());
}

TEST_CASE("a lift keeps to its timetable", "[lift]") {
  Scene scene{"@....\n==+++", {{"lift_wait_time", 0.5}}};
  const auto [ticks, x] =
      GENERATE(table<int, double>({{60, 1}, {80, 11}, {156, 49}, {216, 49}, {312, 1}}));
  scene.hold(kNothing, ticks);
  REQUIRE(scene.x() == x);
}

TEST_CASE("the cat walks as usual on a rising lift", "[collision][lift]") {
  Scene scene{R"(
    ....
    ...+
    ...+
    @..+
    ====
  )"};
  scene.hold(kRight, 40);
  REQUIRE(scene.x() == 41);
  REQUIRE(scene.feet() == 44);
  REQUIRE(scene.alwaysGrounded());
}

TEST_CASE("a lift lends its speed to a jump", "[lift]") {
  SECTION("upward") {
    Scene scene{"..\n..\n.+\n@+\n=="};
    scene.hold(kNothing, 5);
    scene.hold(kJump);
    REQUIRE(scene.vy() == -396 - 60);
  }
  SECTION("sideways, so that the cat comes down where it left") {
    Scene scene{".\n.\n.\n.\n@\n==++++++++"};
    scene.hold(kNothing, 5);
    scene.hold(kJump, 40);
    REQUIRE(scene.vx() == 60);
  }
}

TEST_CASE("a falling cat lands on a fast lift that comes to meet it", "[collision][lift]") {
  const std::string lift = GENERATE(as<std::string>{}, "==", "~~");
  Scene scene{"@.\n.\n.\n.\n.+\n.+\n.+\n.+\n.+\n.+\n" + lift,
              {{"lift_speed", 1200}, {"gravity", 20000}, {"max_fall_speed", 4000}}};
  scene.hold(kNothing, 100);
  REQUIRE(scene.grounded());
  REQUIRE(scene.world.deaths == 0);
}

TEST_CASE("a lift pushes the cat along the floor, but never into a wall", "[collision][lift]") {
  Scene scene{R"(
    ..@..#
    =++++#
    ######
  )"};
  scene.hold(kNothing, 80);
  REQUIRE(scene.x() == 56);
  REQUIRE(scene.playing());
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.x() + 14 == 80);
}

TEST_CASE("a lift crushes the cat only when it is truly pinched", "[collision][lift]") {
  SECTION("against a ceiling") {
    Scene scene{R"(
      ##
      .+
      @+
      ==
    )"};
    scene.holdUntil(kNothing, [&] { return !scene.playing(); });
    REQUIRE(scene.y() == 16);
    REQUIRE(scene.world.harm == Harm::crushed);
  }
  SECTION("not by the ceiling's very corner") {
    Scene scene{R"(
      ...
      ..+
      #.+
      .@+
      ===
    )"};
    scene.shift(-4);
    scene.hold(kNothing, 96);
    REQUIRE(scene.playing());
    REQUIRE(scene.x() == 16);
    REQUIRE(scene.feet() == 16);
  }
  SECTION("and never on a one-way lift, which leaves it behind") {
    Scene scene{R"(
      ##
      .+
      @+
      ~~
    )"};
    scene.hold(kNothing, 60);
    REQUIRE(scene.playing());
    REQUIRE_FALSE(scene.grounded());
  }
}

TEST_CASE("down and jump drops through a one-way lift, even on its way down", "[collision][lift]") {
  Scene scene{"@.\n~~\n.+\n.+\n.+\n.+\n##"};
  scene.hold(kNothing, 5);
  scene.hold(kDownJump, 60);
  REQUIRE(scene.feet() == 96);
}

TEST_CASE("astride two lifts, the cat rides the higher, whichever comes first",
          "[collision][lift][order]") {
  Scene scene{
      GENERATE(as<std::string>{}, "....\n+...\n+@..\n==~~\n...+", "....\n...+\n.@.+\n~~==\n+...")};
  scene.shift(8);
  scene.hold(kNothing, 20);
  REQUIRE(scene.feet() == 38);
}

TEST_CASE("a level can give a lift its own speed, wait and phase", "[lift]") {
  const auto leftAt = [](std::string_view settings, Tick tick) {
    const Scene scene{"==++++\n@.....\n######\n[objects]\nlift 2,1: " + std::string(settings)};
    return toPixels(scene.level.actors()[0].boxAt(scene.world, tick, scene.tuning).left);
  };
  REQUIRE(leftAt("", 20) == 10);
  REQUIRE(leftAt("speed=240", 20) == 40);
  REQUIRE(leftAt("wait=0.1", 20) == 4);
  REQUIRE(leftAt("phase=0.5", 20) == 54);
  REQUIRE_THROWS_WITH(levelOf("==\n+@\n##\n[objects]\nlift 1,1: phase=0.5"),
                      ContainsSubstring("could begin inside the cat"));
}
