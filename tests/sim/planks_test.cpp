#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a plank catches a cat that falls at any speed", "[collision][plank]") {
  Scene scene{"@\n" + std::string(40, '\n') + "-\n.",
              {{"gravity", GENERATE(500, 20000)}, {"max_fall_speed", 4000}}};
  scene.hold(kNothing, 300);
  REQUIRE(scene.feet() == 41 * 16);
}

TEST_CASE("a cat jumps up through a plank and lands on it", "[collision][plank]") {
  Scene scene{R"(
    ...
    ...
    ...
    ---
    .@.
    ###
  )"};
  scene.hold(kJump, 100);
  REQUIRE(scene.feet() == 48);
  REQUIRE(scene.count(EventKind::headBump) == 0);
}

TEST_CASE("a plank met from the side lets the cat pass", "[collision][plank]") {
  Scene scene{R"(
    @....
    ..-..
  )",
              {{"gravity", 0}}};
  scene.shift(0, GENERATE(0.001, 7, 13.999));
  scene.hold(kRight, 60);
  REQUIRE(scene.x() == 61);
  REQUIRE(scene.climbed() == 0);
}

TEST_CASE("down and jump drops through one plank, and no further", "[collision][plank]") {
  Scene scene{R"(
    .@.
    ---
    ---
    ...
  )"};
  scene.hold(kDownJump, 100);
  REQUIRE(scene.feet() == 32);
  REQUIRE(scene.climbed() == 0);
}

TEST_CASE("down and jump is a plain jump while any paw is on a block", "[collision][plank]") {
  Scene scene{R"(
    ...
    .@.
    --#
  )"};
  scene.shift(2);
  scene.hold(kDownJump);
  REQUIRE(scene.vy() == -396);
}

TEST_CASE("a slope leads down onto a plank, and up through one", "[collision][plank][slope]") {
  SECTION("from above") {
    Scene scene{R"(
      @.....
      #\....
      ##----
    )"};
    scene.hold(kRight, 70);
    REQUIRE(scene.feet() == 32);
    REQUIRE(scene.alwaysGrounded());
  }
  SECTION("from below") {
    Scene scene{R"(
      ......
      ---/##
      @./###
      ######
    )"};
    scene.hold(kRight, 70);
    REQUIRE(scene.x() == 71);
    REQUIRE(scene.alwaysGrounded());
  }
}
