#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// The cat falls through the bell, and hangs far above the floor.
Scene inMidAir(std::string_view row = "..............") {
  std::string picture = "@\nB\n" + std::string(row) + "\n";
  for (int below = 0; below < 20; ++below)
    picture += ".\n";
  Scene scene{picture + "##############"};
  scene.holdUntil(kNothing, [&] { return scene.y() > 31; });
  return scene;
}

Scene onFloor(std::string_view floor, std::string_view row = "@B..................") {
  Scene scene{".\n.\n.\n.\n" + std::string(row) + "\n" + std::string(floor)};
  scene.holdUntil(kRight, [&] { return scene.world.hasBell; });
  return scene;
}

} // namespace

TEST_CASE("there is no pounce without the bell", "[pounce]") {
  Scene scene{"@...\n####"};
  scene.hold(kPounce, 30);
  REQUIRE(scene.x() == 1);
}

TEST_CASE("a pounce is a crouch, and then a level dash that ends at a run", "[pounce]") {
  Scene scene = inMidAir();
  const double height = scene.y();
  scene.hold(kRightPounce, 6);
  REQUIRE(scene.x() == 1);
  scene.hold(kRightPounce, 18);
  REQUIRE(scene.x() == 1 + 18 * 3);
  REQUIRE(scene.y() == height);
  scene.hold(kRightPounce);
  REQUIRE(scene.vx() == 120);
  REQUIRE(scene.vy() > 0);
}

TEST_CASE("the cat has one pounce between landings, and keeps the bell after a death", "[pounce]") {
  Scene scene = inMidAir();
  const auto pounceAgain = [&] {
    scene.hold(kPounce);
    scene.hold(kNothing, 30);
    return scene.count(EventKind::pounce);
  };
  REQUIRE(pounceAgain() == 1);
  REQUIRE(pounceAgain() == 1);
  scene.holdUntil(kNothing, [&] { return scene.grounded(); });
  REQUIRE(pounceAgain() == 2);
  scene.hold({.retry = true});
  scene.holdUntil(kNothing, [&] { return scene.playing(); });
  REQUIRE(pounceAgain() == 3);
}

TEST_CASE("a moth gives the pounce back, and is away for a while", "[pounce]") {
  Scene scene = inMidAir("...m..........");
  scene.hold(kPounce, 25);
  REQUIRE(scene.count(EventKind::moth) == 1);
  scene.hold(kNothing);
  scene.hold({.left = true, .pounce = true}, 25);
  REQUIRE(scene.count(EventKind::pounce) == 2);
  REQUIRE(scene.count(EventKind::moth) == 1);
  REQUIRE(scene.world.cat.pounce.spent);
}

TEST_CASE("a jump out of a pounce keeps its speed", "[pounce]") {
  Scene scene = onFloor(GENERATE("####################", "##IIIIIIIIIIIIIIIIII"));
  scene.hold(kRightPounce, 20);
  scene.hold(kRightJump, 50);
  REQUIRE(scene.vx() == 360);
  REQUIRE_FALSE(scene.grounded());
}

TEST_CASE("on ice a pounce slides on, and rubber turns it round", "[pounce]") {
  Scene ice = onFloor("#IIIIIIIIIIIIIIIIIII");
  ice.hold(kPounce, 40);
  REQUIRE(ice.vx() > 340);

  Scene rubber = onFloor("#####", "@B.R.");
  rubber.hold(kPounce, 19);
  REQUIRE(rubber.count(EventKind::rubberBounce) == 1);
  rubber.hold(kJump, 2);
  REQUIRE(rubber.vx() == -360);
  REQUIRE(rubber.vy() < 0);
}
