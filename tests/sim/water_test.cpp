#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

constexpr std::string_view kPool = R"(
  ........
  ........
  ........
  .@......
  ......##
  ......##
  ......##
  ......##
  ......##
  ......##
  ########
  [zones]
  ........
  ........
  ........
  ........
  ........
  ~~~~~~..
  ~~~~~~..
  ~~~~~~..
  ~~~~~~..
  ~~~~~~..
)";

} // namespace

TEST_CASE("water brakes a fall, and the cat sinks slowly to the bottom", "[water]") {
  Scene scene{kPool};
  scene.holdUntil(kNothing, [&] { return scene.y() > 120; });
  REQUIRE(scene.count(EventKind::splash) == 1);
  REQUIRE(scene.vy() == 60);
  scene.holdUntil(kNothing, [&] { return scene.grounded(); });
  REQUIRE(scene.feet() == 160);
  scene.hold(kRight, 30);
  REQUIRE(scene.vx() == 96);
}

TEST_CASE("each press in water is a stroke, and at the surface a jump out", "[water]") {
  Scene scene{kPool};
  scene.holdUntil(kRight, [&] { return scene.grounded(); });
  scene.hold(kJump);
  REQUIRE(scene.vy() == -130);
  while (scene.count(EventKind::jump) == 0 && scene.count(EventKind::swim) < 20) {
    scene.hold(kRight, 15);
    scene.hold(kRightJump);
  }
  scene.holdUntil(kRightJump, [&] { return scene.grounded(); });
  REQUIRE(scene.feet() == 64);
  REQUIRE(scene.count(EventKind::splash) == 2);
}

TEST_CASE("a fish can lie under water", "[water]") {
  Scene scene{"@\n.\n*\n#\n[zones]\n.\n~\n~"};
  scene.hold(kNothing, 120);
  REQUIRE(scene.world.fish == 1);
  REQUIRE(scene.world.cat.zone == Zone::water);
}
