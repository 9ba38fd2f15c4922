#include "sim/bosses/big_dog.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;
using big_dog::Move;

namespace {

std::string yardFor(int round) {
  return R"(
    ......................................................................
    ......................................................................
    ......................................................................
    ......................................................................
    .X......@..........x...................x...................x..........
    ######################################################################

    [objects]
    boss 2,5: kind=big-dog right=68 round=)" +
         std::to_string(round);
}

const Boss& bigDogOf(const Scene& scene) { return scene.world.state<Boss>(0); }

void waitFor(Scene& scene, Move move, Input held = kNothing) {
  scene.holdUntil(held, [&] { return big_dog::moveOf(bigDogOf(scene)) == move; });
}

} // namespace

TEST_CASE("the big dog catches a cat that stands still", "[boss]") {
  Scene scene{yardFor(big_dog::kLungingRound)};
  scene.hold(kNothing, big_dog::ticksOf(Move::wake));
  REQUIRE(scene.playing());
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);
}

TEST_CASE("a cat that keeps running gets away from the big dog", "[boss]") {
  Scene scene{yardFor(big_dog::kLungingRound)};
  scene.holdUntil(kRight,
                  [&] { return !scene.playing() || bigDogOf(scene).stage == RoundStage::won; });
  REQUIRE(scene.playing());
}

TEST_CASE("the big dog comes up ahead of the cat, and its head is then a step", "[boss]") {
  Scene scene{yardFor(big_dog::kDiggingRound)};
  waitFor(scene, Move::peer);
  REQUIRE(cellPosOf(bigDogOf(scene).position).column == 19);
  scene.holdUntil(kRight, [&] { return big_dog::moveOf(bigDogOf(scene)) != Move::peer; });
  REQUIRE(scene.playing());
  REQUIRE(scene.vy() < 0);

  scene.hold(kRight, kTicksPerSecond);
  waitFor(scene, Move::rumble);
  REQUIRE(cellPosOf(bigDogOf(scene).position).column == 39);
}

TEST_CASE("the big dog's bark has to be jumped", "[boss]") {
  const bool jumps = GENERATE(false, true);
  Scene scene{yardFor(big_dog::kBarkingRound)};
  waitFor(scene, Move::inhale, kRight);
  waitFor(scene, Move::bark);
  scene.hold(jumps ? kJump : kNothing, kTicksPerSecond / 2);
  REQUIRE(scene.playing() == jumps);
}
