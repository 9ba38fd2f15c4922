#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("on ice the keys give acceleration, and only friction slows the cat", "[ice]") {
  Scene scene{"@\n" + std::string(60, 'I')};
  scene.hold(kRight, 120);
  REQUIRE(scene.vx() == 240);
  REQUIRE(scene.x() == Approx(1 + 240.0 / 14400 * 120 * 121 / 2));
  scene.hold(GENERATE(as<Input>{}, kNothing, Input{.left = true, .right = true}), 120);
  REQUIRE(scene.vx() == 180);
}

TEST_CASE("a jump from ice keeps the cat's speed", "[ice]") {
  Scene scene{".\n.\n.\n.\n@\n" + std::string(60, 'I')};
  scene.hold(kRight, 120);
  scene.hold(kJump, 40);
  REQUIRE(scene.vx() == 239.5);
}

TEST_CASE("a slope over ice pulls the cat downhill, and a gentle one half as hard",
          "[ice][collision][slope]") {
  Scene scene{R"(
    .@......
    #\......
    II\.....
    IIIcd...
    IIIII###
  )",
              {{"ice_friction", 0}}};
  scene.holdUntil(kNothing, [&] { return scene.grounded(); });
  scene.hold(kNothing, 10);
  REQUIRE(scene.vx() == 60);
  scene.holdUntil(kNothing, [&] { return scene.x() > 50; });
  const double before = scene.vx();
  scene.hold(kNothing);
  REQUIRE(scene.vx() - before == 3);
  REQUIRE(scene.grounded());
}

TEST_CASE("a cat comes to rest at the bottom of an icy valley", "[ice][collision][slope]") {
  Scene scene{R"(
    @...
    \../
    I\/I
    IIII
  )"};
  scene.hold(kNothing, 2400);
  const double x = scene.x();
  scene.hold(kNothing, 3);
  REQUIRE(scene.x() == x);
  REQUIRE(x == Approx(25).margin(0.5));
}

TEST_CASE("rubber mirrors the part of a move that lay beyond it", "[collision][rubber]") {
  const double bounce = GENERATE(as<double>{}, 1, 0.5);
  Scene scene{R"(
    @.........R
    IIIIIIIIIII
  )",
              {{"ice_friction", 0}, {"ice_acceleration", 12000}, {"rubber_bounce", bounce}}};
  scene.hold(kRight, 6); // To 600 px/s, which is 5 px a tick.
  scene.holdUntil(kNothing, [&] { return scene.vx() < 0; });
  const double unhindered = scene.trace()[scene.trace().size() - 2].x + 5;
  REQUIRE(scene.x() == Approx(2 * 146 - unhindered));
  REQUIRE(scene.vx() == -600 * bounce);
}

TEST_CASE("no distance is lost in many bounces within one tick", "[collision][rubber]") {
  Scene scene{"R@R\nIII", {{"ice_friction", 0}}};
  scene.world.cat.velocity.x = 32 * kPixel + kPixel / 2; // The 2 px of room, 16 times and a bit.
  scene.hold(kNothing);
  REQUIRE(scene.x() == 17.5);
  REQUIRE(scene.count(EventKind::rubberBounce) == 16);
}

TEST_CASE("a wall that is part rubber bounces, whichever part comes first",
          "[collision][rubber][order]") {
  Scene scene{GENERATE(as<std::string>{}, "@R\n.#", "@#\n.R"), {{"gravity", 0}}};
  scene.shift(0, 7);
  scene.hold(kRight, 2);
  REQUIRE(scene.vx() == -120);
}
