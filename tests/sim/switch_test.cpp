#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a door is a wall until its switch is touched, and stays open after a death",
          "[switch]") {
  Scene scene{R"(
    ...D..
    T.@D.G
    ######
  )"};
  scene.hold(kRight, 30);
  REQUIRE(scene.x() + 14 == 48);
  scene.hold(kLeft, 40);
  REQUIRE(scene.count(EventKind::switchPress) == 1);
  scene.hold({.retry = true});
  scene.hold(kRight, 200);
  REQUIRE(scene.world.status == Status::won);
}

TEST_CASE("a switch opens only the doors of its name", "[switch]") {
  Scene scene{R"(
    ..D.D.
    @TD.D.
    ######
    [objects]
    switch 2,2: opens=Near
    door 3,1: name=near
    door 5,2: name=far
  )"};
  scene.hold(kRight, 100);
  REQUIRE(scene.x() + 14 == 64);
}

TEST_CASE("a timed door shuts again, but never on the cat", "[switch]") {
  Scene scene{R"(
    @T..D..
    #######
    [objects]
    switch 2,1: time=1
  )"};
  const bool waitsInside = GENERATE(true, false);
  scene.hold(kRight, waitsInside ? 64 : 40);
  scene.hold(kNothing, 240);
  REQUIRE(scene.count(EventKind::doorShut) == (waitsInside ? 0 : 1));
  scene.hold(kRight, 60);
  REQUIRE(scene.x() + 14 == (waitsInside ? 112 : 64));
  REQUIRE(scene.count(EventKind::doorShut) == 1);
}

TEST_CASE("a cat that stands on a door falls when it opens", "[switch][collision]") {
  Scene scene{R"(
    @.T.
    #DDD
    ....
    ####
  )"};
  scene.holdUntil(kRight, [&] { return scene.count(EventKind::switchPress) == 1; });
  REQUIRE_FALSE(scene.grounded());
  scene.hold(kNothing, 60);
  REQUIRE(scene.feet() == 48);
}
