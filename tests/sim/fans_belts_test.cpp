#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a fan lifts the cat, and holds it at the end of its wind", "[fan]") {
  const auto [settings, reach] =
      GENERATE(std::pair{"", 6}, std::pair{"[objects]\nfan 1,13: reach=3", 3});
  Scene scene{".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n@\nA\n" + std::string(settings)};
  scene.hold(kNothing, 600);
  const double top = 192 - 16 * reach;
  REQUIRE(scene.climbed() > 16 * reach - 7);
  REQUIRE(scene.y() + 7 == Approx(top).margin(22));
}

TEST_CASE("a side wind carries the cat as far as it reaches, and a block stops it", "[fan]") {
  Scene scene{R"(
    }@........
    ##########
  )"};
  scene.hold(kNothing, 20);
  REQUIRE(scene.x() == 27);
  scene.hold(kNothing, 300);
  REQUIRE(scene.x() + 7 == Approx(7 * 16).margin(1));
  REQUIRE(scene.alwaysGrounded());

  REQUIRE(levelOf("}.#@.").wind({3, 0}) == Direction::none);
}

TEST_CASE("fans that face each other cancel out, and an updraught beats a side wind", "[fan]") {
  const Level level = levelOf("}.@.{\n}....\n###A#");
  REQUIRE(level.wind({1, 0}) == Direction::none);
  REQUIRE(level.wind({1, 1}) == Direction::right);
  REQUIRE(level.wind({3, 1}) == Direction::up);
}

TEST_CASE("a belt carries a cat at rest, and adds to its run", "[belt]") {
  const auto [input, covered] =
      GENERATE(std::pair{kNothing, 10}, std::pair{kRight, 30}, std::pair{kLeft, -10});
  Scene scene{R"(
    ..@....
    )))))))
  )"};
  scene.hold(input, 20);
  REQUIRE(scene.x() == 33 + covered);
  REQUIRE(scene.alwaysGrounded());
  REQUIRE(scene.count(EventKind::beltRide) == 1);
}

TEST_CASE("a jump from a belt keeps its speed, and one from the floor beside it does not",
          "[belt]") {
  Scene scene{R"(
    .......
    .......
    .....@.
    ###((((
  )"};
  const bool onBelt = GENERATE(true, false);
  scene.hold(kNothing, onBelt ? 5 : 200);
  scene.hold(kJump, 10);
  REQUIRE(scene.vx() == (onBelt ? -60 : 0));
}

TEST_CASE("a belt presses the cat against a wall, and drops it off its end", "[belt][collision]") {
  Scene scene{R"(
    @..#
    )).#
    ####
  )"};
  scene.hold(kNothing, 200);
  REQUIRE(scene.feet() == 32);
  REQUIRE(scene.x() == 32);
}
