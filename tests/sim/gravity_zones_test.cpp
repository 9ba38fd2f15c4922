#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

double jumpHeightIn(char zone) {
  std::string shaft;
  std::string zones;
  for (int row = 0; row < 14; ++row) {
    shaft += ".\n";
    zones += {zone, '\n'};
  }
  Scene scene{shaft + "@\n#\n[zones]\n" + zones + zone, {{"apex_speed", 0}}};
  scene.hold(kJump, 200);
  return scene.climbed();
}

} // namespace

TEST_CASE("light and heavy zones scale gravity, and so the height of a jump", "[gravity]") {
  const double usual = jumpHeightIn('.');
  REQUIRE(jumpHeightIn('l') == Approx(usual / 0.4).epsilon(0.03));
  REQUIRE(jumpHeightIn('h') == Approx(usual / 2).epsilon(0.04));
}

TEST_CASE("under reversed gravity the cat walks along the ceiling, slopes and all",
          "[gravity][collision]") {
  Scene scene{R"(
    ########
    @.7##F..
    ........
    ........
    [zones]
    ........
    rrrrrrrr
    rrrrrrrr
  )"};
  REQUIRE(scene.y() == 16);
  scene.hold(kRight, 50);
  REQUIRE(scene.y() == 32);
  scene.hold(kRight, 50);
  REQUIRE(scene.y() == 16);
  REQUIRE(scene.alwaysGrounded());
  scene.hold(kJump);
  REQUIRE(scene.vy() == 396);
}

TEST_CASE("a cat that walks into reversed gravity falls up, and one that leaves falls down",
          "[gravity]") {
  Scene scene{R"(
    ..........
    ..........
    @.........
    ##########
    [zones]
    ..rrrr....
    ..rrrr....
    ..rrrr....
  )"};
  scene.hold(kRight, 70);
  REQUIRE(scene.world.cat.upsideDown());
  REQUIRE(scene.y() == 0);
  REQUIRE(scene.grounded());
  scene.hold(kRight, 70);
  REQUIRE(scene.feet() == 48);
  REQUIRE(scene.count(EventKind::enterZone) == 2);
}

TEST_CASE("a spring and a checkpoint hang from the ceiling there", "[gravity]") {
  Scene scene{R"(
    #####
    @C..S
    .....
    [zones]
    .....
    rrrrr
    rrrrr
  )"};
  scene.holdUntil(kRight, [&] { return scene.count(EventKind::spring) == 1; });
  REQUIRE(scene.vy() == 600);
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::respawn) == 1; });
  REQUIRE(scene.x() == 17);
  REQUIRE(scene.y() == 16);
  REQUIRE(scene.grounded());
}

TEST_CASE("under reversed gravity, a ride is the lift's own velocity",
          "[collision][gravity][lift]") {
  Scene scene{R"(
    +
    +
    ~
    @
    .
    [zones]
    r
    r
    r
    r
    r
  )"};
  scene.holdUntil(kNothing, [&] { return scene.world.cat.ride != Vec{}; });
  CHECK(scene.world.cat.ride == Vec{0, -scene.tuning.lift_speed});
}
