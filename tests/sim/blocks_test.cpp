#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a falling cat lands in exact contact and then never moves", "[collision][block]") {
  const double gravity = GENERATE(as<double>{}, 100, 977.7, 20000);
  Scene scene{R"(
    .@.
    ...
    ...
    ###
  )",
              {{"gravity", gravity}, {"max_fall_speed", 4000}}};
  scene.holdUntil(kNothing, [&] { return scene.grounded(); });
  for (int tick = 0; tick < 50; ++tick) {
    REQUIRE(scene.feet() == 48);
    REQUIRE(scene.vy() == 0);
    REQUIRE(scene.grounded());
    scene.hold(kNothing);
  }
}

TEST_CASE("a cat that starts on a floor is grounded, and can jump on the first tick",
          "[collision][block]") {
  Scene scene{R"(
    ...
    .@.
    ###
  )"};
  REQUIRE(scene.grounded());
  REQUIRE(scene.x() == 17);
  scene.hold(kJump);
  REQUIRE(scene.vy() == -396);
  REQUIRE(scene.y() == Approx(18 - 3.3));
}

TEST_CASE("without gravity a cat on a floor is still grounded", "[collision][block]") {
  Scene scene{R"(
    @....
    #####
  )",
              {{"gravity", 0}}};
  scene.hold(kRight, 30);
  REQUIRE(scene.alwaysGrounded());
}

TEST_CASE("a wall stops the cat in exact contact at any speed", "[collision][block]") {
  const double speed = GENERATE(as<double>{}, 7, 133.3, 4000);
  Scene scene{R"(
    @.......#..
    ###########
  )",
              {{"run_speed", speed}, {"run_acceleration", 20000}}};
  scene.holdUntil(kRight, [&] { return scene.x() + 14 >= 128; });
  scene.hold(kRight);
  REQUIRE(scene.x() + 14 == 128);
  REQUIRE(scene.vx() == 0);
}

TEST_CASE("a ceiling stops a jump in exact contact", "[collision][block]") {
  Scene scene{R"(
    ###
    ...
    .@.
    ###
  )",
              {{"jump_speed", GENERATE(396, 4000)}}};
  scene.hold(kJump, 30);
  REQUIRE(scene.climbed() == 18);
  REQUIRE(scene.count(EventKind::headBump) == 1);
}

TEST_CASE("the left, right and top edges are walls, and the bottom is a pit",
          "[collision][block]") {
  Scene scene{R"(
    .@..
    ###.
  )"};
  scene.hold(kLeftJump, 40);
  REQUIRE(scene.x() == 0);
  REQUIRE(scene.climbed() == 2);
  scene.holdUntil(kRight, [&] { return !scene.playing(); });
  REQUIRE(scene.x() + 14 == 64);
  REQUIRE(scene.world.harm == Harm::pit);
}

TEST_CASE("seams in a floor never slow the cat", "[collision][block][seam]") {
  Scene scene{R"(
    @.........
    ##-#%#R#-#
  )"};
  scene.hold(kRight, 140);
  REQUIRE(scene.x() == 141);
  REQUIRE(scene.alwaysGrounded());
}

TEST_CASE("seams in a wall never slow a cat that slides down it", "[collision][block][seam]") {
  Scene scene{R"(
    @#
    .#
    .#
    .#
    .#
  )"};
  scene.hold(kRight, 120);
  for (std::size_t tick = 5; tick <= 120; ++tick)
    REQUIRE(scene.trace()[tick].y - scene.trace()[tick - 1].y == Approx(0.5));
}

TEST_CASE("corners that touch exactly", "[collision][block][corner]") {
  Scene scene{R"(
    ....
    .@..
    ..#.
    ....
  )"};
  scene.shift(1);
  SECTION("do not hold a cat that moves away") {
    scene.hold(kLeft);
    REQUIRE(scene.x() == 17);
    REQUIRE(scene.y() == Approx(18.1));
  }
  SECTION("give the floor to a cat that moves in, because X goes first") {
    scene.hold(kRight);
    REQUIRE(scene.x() == 19);
    REQUIRE(scene.grounded());
  }
}

TEST_CASE("a cat falls into a one-tile gap from every sub-pixel and at every speed",
          "[collision][block][opening]") {
  const double speed = GENERATE(60, 239, 500, 4000);
  const double offset = GENERATE(range(0.0, 4.0, 0.37));
  Scene scene{R"(
    @.................
    ###############.##
    ###############.##
    ##################
  )",
              {{"run_speed", speed}, {"run_acceleration", 20000}}};
  scene.shift(offset);
  scene.holdUntil(kRight, [&] { return scene.feet() == 48 || scene.x() > 256; });
  REQUIRE(scene.feet() == 48);
}

TEST_CASE("a cat that presses on a wall finds a one-tile opening from every sub-pixel",
          "[collision][block][opening]") {
  const double offset = GENERATE(range(0.0, 2.0, 0.23));
  SECTION("falling") {
    Scene scene{R"(
      @I.
      .I.
      .I.
      ...
      .II
      .II
    )",
                {{"gravity", GENERATE(1440, 20000)}, {"max_fall_speed", 4000}}};
    scene.shift(1, -offset);
    scene.hold(kRight, 80);
    REQUIRE(scene.feet() == 64);
    REQUIRE(scene.x() == 34);
  }
  SECTION("rising") {
    Scene scene{R"(
      .II
      ...
      .II
      @II
      ###
    )",
                {{"jump_speed", 700 + 50 * offset}}};
    scene.shift(1);
    scene.hold(kRightJump, 60);
    REQUIRE(scene.feet() == 32);
  }
}

TEST_CASE("where the floor steps down, the cat leaves level and falls", "[collision][block]") {
  Scene scene{R"(
    @.....
    ##....
    ######
  )"};
  scene.holdUntil(kRight, [&] { return !scene.grounded(); });
  REQUIRE(scene.x() == 32);
  REQUIRE(scene.feet() == Approx(16.1).epsilon(1e-12));
}

TEST_CASE("a head that only touches the ceiling is not bumped", "[collision][block]") {
  Scene scene{R"(
    #
    @
    #
  )",
              {{"jump_speed", 240}}};
  scene.hold(kJump);
  REQUIRE(scene.y() == 16);
  REQUIRE(scene.vy() == -240);
}
