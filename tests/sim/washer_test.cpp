#include "sim/bosses/washer.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// The machine starts at the `X`, and its one mark is 14 tiles further on.
Scene washerFight(int round) {
  return Scene{"........................................\n"
               "........................................\n"
               "........................................\n"
               "..................X.............x.......\n"
               "........................................\n"
               "......@.................................\n"
               "########################################\n"
               "[objects]\nboss 19,4: kind=washer left=18 right=21 round=" +
               std::to_string(round)};
}

const Boss& washerOf(const Scene& scene) {
  return scene.world.state<Boss>(scene.level.rounds()[0].state);
}

} // namespace

TEST_CASE("the washer harms a cat that only waits, but not at once", "[boss][washer]") {
  Scene scene = washerFight(GENERATE(1, 2, 3));
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.tick > kTicksPerSecond);
}

TEST_CASE("a hit stops the cat, and knocks the washer on to its next mark", "[boss][washer]") {
  Scene scene = washerFight(2);
  scene.shift(7 * 16);
  scene.holdUntil(kRight, [&] { return washerOf(scene).hits == 1; });
  REQUIRE(scene.vx() == 0);
  REQUIRE(scene.vy() < 0);
  scene.hold(kNothing, washer::kHopTicks);
  REQUIRE(washerOf(scene).position == scene.level.rounds()[0].marks[0].box().centre());
  REQUIRE(washerOf(scene).fighting());
}

TEST_CASE("the washer's jet goes where the cat was, so a jump clears it", "[boss][washer]") {
  Scene scene = washerFight(2);
  scene.holdUntil(kNothing, [&] { return washer::moveOf(washerOf(scene)) == washer::Move::aim; });
  scene.hold(kNothing, washer::kAimTicks - 20);
  scene.hold(kJump, 55);
  REQUIRE(washer::moveOf(washerOf(scene)) == washer::Move::rest);
  REQUIRE(scene.playing());
}

TEST_CASE("a cat that keeps running reaches the plug, which ends the spin", "[boss][washer]") {
  Scene scene = washerFight(3);
  scene.holdUntil(kRight, [&] { return washerOf(scene).stage == RoundStage::won; });
  REQUIRE(scene.playing());
  REQUIRE(scene.x() > 29 * 16);
}
