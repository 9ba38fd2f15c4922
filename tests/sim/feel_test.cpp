#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

constexpr std::string_view kYard = R"(
  ..........
  ..........
  ..........
  ..........
  ..........
  @.........
  ##########
)";

} // namespace

TEST_CASE("the cat speeds up and slows down at run_acceleration", "[feel]") {
  Scene scene{kYard, {{"run_acceleration", 1200}}};
  scene.hold(kRight, 6);
  REQUIRE(scene.vx() == 60);
  scene.hold(kRight, 20);
  REQUIRE(scene.vx() == 120);
  scene.hold({.left = true, .right = true}, 3);
  REQUIRE(scene.vx() == 90);
}

TEST_CASE("steering is weaker in the air", "[feel]") {
  Scene scene{kYard, {{"run_acceleration", 1200}, {"air_control", 0.5}}};
  scene.hold(kJump);
  scene.hold(kRightJump, 4);
  REQUIRE(scene.vx() == 20);
}

TEST_CASE("a jump is as high as its speed and gravity say, and a tap is lower", "[feel][jump]") {
  Scene scene{kYard, {{"apex_weight", 1}}};
  SECTION("held") {
    scene.hold(kJump, 80);
    REQUIRE(scene.climbed() == Approx(0.1 * 33 * 34 / 2)); // 3.3 + 3.2 + ... + 0.1
    REQUIRE(scene.count(EventKind::jump) == 1);
  }
  SECTION("tapped") {
    scene.hold(kJump);
    scene.hold(kNothing, 80);
    REQUIRE(scene.climbed() == Approx(3.3 + 16 * (1.55 + 0.05) / 2));
  }
}

TEST_CASE("gravity is lighter at the top of a jump while jump is held", "[feel][jump]") {
  Scene scene{kYard};
  scene.holdUntil(kJump, [&] { return scene.vy() == -48; });
  scene.hold(kJump);
  REQUIRE(scene.vy() == -42);
  scene.holdUntil(kJump, [&] { return scene.vy() == 0; });
  scene.hold(kNothing);
  REQUIRE(scene.vy() == 12);
}

TEST_CASE("a jump still works for coyote_time after the ledge", "[feel][jump]") {
  const int late = GENERATE(0, 11, 12);
  Scene scene{R"(
    ......
    @.....
    #.....
    ......
    ......
  )"};
  scene.holdUntil(kRight, [&] { return !scene.grounded(); });
  scene.hold(kRight, late);
  scene.hold(kRightJump);
  REQUIRE(scene.count(EventKind::jump) == (late < 12 ? 1 : 0));
}

TEST_CASE("a jump uses up coyote time", "[feel][jump]") {
  Scene scene{kYard};
  scene.hold(kJump);
  scene.hold(kNothing);
  scene.hold(kJump);
  REQUIRE(scene.count(EventKind::jump) == 1);
}

TEST_CASE("a press just before landing is remembered for jump_buffer_time", "[feel][jump]") {
  const int early = GENERATE(1, 12, 13);
  Scene scene{"@\n.\n.\n#"}; // The fall of 32 px takes 25 ticks.
  scene.hold(kNothing, 25 - early);
  scene.hold(kJump);
  scene.hold(kNothing, 30);
  REQUIRE(scene.count(EventKind::jump) == (early <= 12 ? 1 : 0));
}

TEST_CASE("a rising cat is nudged round a corner that it only just clips",
          "[feel][collision][corner]") {
  const double clipped = GENERATE(0.5, 4, 4.5);
  Scene scene{R"(
    ....
    ....
    ..#.
    .@..
    ####
  )"};
  scene.shift(1 + clipped);
  SECTION("when it jumps straight up") {
    scene.hold(kJump, 10);
    REQUIRE(scene.x() == (clipped <= 4 ? 18 : 18 + clipped));
    REQUIRE((scene.climbed() > 2) == (clipped <= 4));
  }
  SECTION("but never against the way it is going") {
    scene.hold(kRightJump, 10);
    REQUIRE(scene.climbed() == 2);
  }
}

TEST_CASE("a wall jump kicks the cat up and away, whatever is held", "[feel][wall]") {
  Scene scene{R"(
    ......#
    ......#
    .....@#
    ......#
    ......#
  )"};
  scene.hold(kRight, 20);
  REQUIRE(scene.vy() == 60);
  scene.hold(kRightJump);
  REQUIRE(scene.vy() == -360);
  scene.hold(kRightJump, 24);
  REQUIRE(scene.vx() == -180);
  scene.hold(kRightJump);
  REQUIRE(scene.vx() > -180);
}

TEST_CASE("a wall jump works within wall_jump_reach", "[feel][wall]") {
  const double gap = GENERATE(as<double>{}, 0, 3, 3.1);
  Scene scene{"#@.\n#..\n#.."};
  scene.shift(gap - 1);
  scene.hold(kJump);
  REQUIRE(scene.count(EventKind::wallJump) == (gap <= 3 ? 1 : 0));
}

TEST_CASE("the level's edges and ice give no grip", "[feel][wall]") {
  Scene scene{GENERATE(as<std::string>{}, "@.\n..\n..\n..", "I@\nI.\nI.\nI.")};
  scene.hold(kLeft, 10);
  REQUIRE(scene.vy() == 120);
  scene.hold(kLeftJump);
  REQUIRE(scene.count(EventKind::wallJump) == 0);
}

TEST_CASE("air_jumps gives so many extra jumps before landing", "[feel][jump]") {
  Scene scene{kYard, {{"air_jumps", 2}}};
  for (int press = 0; press < 5; ++press) {
    scene.hold(kJump);
    scene.hold(kNothing, 3);
  }
  REQUIRE(scene.count(EventKind::airJump) == 2);
}

TEST_CASE("a nudge that would not free the cat is not made", "[feel][collision][corner]") {
  Scene scene{R"(
    .#..
    ..#.
    .@..
    ####
  )",
              {{"jump_speed", 4000}}};
  scene.shift(3);
  scene.hold(kJump);
  REQUIRE(scene.x() == 20);
  REQUIRE(scene.y() == 32);
}
