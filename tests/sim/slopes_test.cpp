#include "pcat/mover.hpp"
#include "sim/surroundings.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("on a slope the box rests on its uphill corner", "[collision][slope]") {
  Scene scene{R"(
    ........
    @/#c....
    ####d...
  )"};
  scene.hold(kRight, 6);
  REQUIRE(scene.feet() == 32 - 5); // Its right side is 5 px onto the steep slope.
  scene.hold(kRight, 47);
  REQUIRE(scene.feet() == 16 + 3); // Its left side is 6 px onto the gentle one.
}

TEST_CASE("crests, valleys and joins keep the cat grounded and at full speed",
          "[collision][slope]") {
  const double speed = GENERATE(120, 333, 4000);
  Scene hills{R"(
    ....................
    ../\...../#cd.......
    @/##\/\ab####\ad....
    ####################
  )",
              {{"run_speed", speed}}};
  hills.holdUntil(kRight, [&] { return hills.x() > 270; });
  REQUIRE(hills.alwaysGrounded());
  for (std::size_t tick = 1; tick + 1 < hills.trace().size(); ++tick)
    REQUIRE(hills.trace()[tick].vx == std::min(120.0 * static_cast<double>(tick), speed));
}

TEST_CASE("the block under the next slope tile never stops a climb", "[collision][slope]") {
  Scene scene{R"(
    ......
    .../##
    ../###
    @/####
    ######
  )"};
  scene.hold(kRight, 70);
  REQUIRE(scene.x() == 71);
  REQUIRE(scene.feet() == 16);
}

TEST_CASE("a slope that ends in the air does not pull the cat down", "[collision][slope]") {
  Scene scene{R"(
    @....
    #c...
    #....
  )",
              {{"run_speed", GENERATE(120, 250, 700)}}};
  scene.holdUntil(kRight, [&] { return !scene.grounded(); });
  const Moment last = scene.trace()[scene.trace().size() - 2];
  REQUIRE(scene.y() - last.y == Approx(0.1)); // One tick of gravity, and nothing more.
}

TEST_CASE("a cat that lands on a slope stays where it lands", "[collision][slope]") {
  Scene scene{R"(
    .@.
    ...
    ./#
  )"};
  scene.hold(kNothing, 200);
  REQUIRE(scene.x() == 17);
  REQUIRE(scene.feet() == 33);
}

TEST_CASE("a jump works on every tick of a run downhill", "[collision][slope]") {
  const int ticks = GENERATE(range(10, 80));
  Scene scene{R"(
    ........
    ........
    @.......
    #\......
    ##cd....
    ####\...
    ########
  )",
              {{"coyote_time", 0}, {"jump_buffer_time", 0}}};
  scene.hold(kRight, ticks);
  const double before = scene.y();
  scene.hold(kRightJump);
  REQUIRE(before - scene.y() == Approx(3.3));
}

TEST_CASE("a slope's tall side is a wall", "[collision][slope]") {
  const std::string glyph = GENERATE(as<std::string>{}, "\\", "c", "d", "b");
  Scene scene{"@." + glyph + ".\n####"};
  scene.hold(kRight, 40);
  REQUIRE(scene.x() + 14 == 32);
  REQUIRE(scene.feet() == 16);
}

TEST_CASE("a slope's underside is a ceiling", "[collision][slope]") {
  const std::string glyph = GENERATE(as<std::string>{}, "/", "\\", "a", "b", "c", "d");
  Scene scene{"...\n." + glyph + ".\n.@.\n###"};
  scene.hold(kJump, 20);
  REQUIRE(scene.climbed() == 2);
}

TEST_CASE("the thin tip of a slope stops a cat that meets it side on", "[collision][slope]") {
  Scene scene{R"(
    ../.
    @...
  )",
              {{"gravity", 0}}};
  scene.shift(0, -5);
  scene.hold(kRight, 40);
  REQUIRE(scene.x() + 14 == 32);
}

TEST_CASE("a jump into a ceiling slope stops on the box's corner", "[collision][slope][ceiling]") {
  Scene scene{R"(
    #7#
    ..#
    .@#
    ###
  )"};
  scene.hold(kJump, 30);
  REQUIRE(scene.climbed() == 34 - 15);
}

TEST_CASE("a ceiling slope pushes down a cat that flies into it", "[collision][slope][ceiling]") {
  Scene scene{R"(
    @7###
    ..7##
    .....
  )",
              {{"gravity", 0}}};
  scene.hold(kRight, 20);
  REQUIRE(scene.x() == 21);
  REQUIRE(scene.y() == 19);
}

TEST_CASE("a wedge stops the cat where it just fits", "[collision][slope][ceiling]") {
  const double speed = GENERATE(50, 170, 4000);
  SECTION("under a ceiling slope") {
    Scene scene{R"(
      @...7
      #####
    )",
                {{"run_speed", speed}}};
    scene.hold(kRight, 200);
    REQUIRE(scene.x() + 14 == 66);
  }
  SECTION("up a gentle slope under a flat ceiling") {
    Scene scene{R"(
      ######
      @...ab
      ######
    )",
                {{"run_speed", speed}}};
    scene.hold(kRight, 200);
    REQUIRE(scene.x() + 14 == 68);
    REQUIRE(scene.y() == 16);
    REQUIRE(scene.vx() == 0);
  }
  SECTION("between a ceiling slope and a plank") {
    Scene scene{R"(
      @...7
      -----
      .....
    )",
                {{"run_speed", speed}}};
    scene.hold(kRight, 200);
    REQUIRE(scene.x() + 14 == 66);
  }
}

TEST_CASE("a long move goes by way of a slope's tip, and does not cut through it",
          "[collision][slope]") {
  const Scene scene{R"(
    ....
    @/..
    ##..
  )"};
  Path path{boxAt(scene.world.cat.position)};
  moveX(Surroundings{scene.level, scene.world, scene.tuning}.groundIn(scene.level.bounds()), path,
        30 * kPixel);
  REQUIRE((path[path.size() - 2] == Vec{18, 2} * kPixel));
  REQUIRE((path.end() == Vec{31, 2} * kPixel));
}
