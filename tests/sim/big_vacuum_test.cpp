#include "sim/bosses/big_vacuum.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// The cat starts on a ledge by the yarn, level with a mirror that is over the bag.
constexpr std::string_view kLedge = R"(
  .............7###
  @o............7##
  ##.............7#
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  .................
  ...........X.....
  #################
)";

constexpr std::string_view kFloor = R"(
  ........................................
  ........................................
  ........................................
  ........................................
  ..x.....................................
  ..@...............................X.....
  ########################################
)";

Scene fightIn(std::string_view picture, const std::string& cell, int round) {
  return Scene{
      std::string(picture) + "[objects]\nboss " + cell +
          ": kind=big-vacuum left=40 round=" + std::to_string(round),
      {{"ball_drag", 200}, {"ball_speed", 420}, {"ball_rest_speed", 30}, {"overspeed_drag", 400}}};
}

RoundStage stageOf(const Scene& scene) { return scene.world.state<Boss>(0).stage; }

} // namespace

TEST_CASE("a bank shot into its bag beats the big vacuum, and a straight one does not", "[boss]") {
  Scene scene = fightIn(kLedge, "12,12", 1);
  scene.hold(kNothing, kLeastWarning);
  scene.holdUntil(kRight, [&] { return scene.world.cat.aiming(); });

  SECTION("off the mirror") {
    scene.hold(sling(0));
    scene.holdUntil(kNothing,
                    [&] { return !scene.playing() || scene.world.cat.form == Form::walk; });
    REQUIRE(stageOf(scene) == RoundStage::won);
    scene.holdUntil(kNothing, [&] { return scene.grounded(); });
    REQUIRE(scene.playing());
    REQUIRE(scene.x() > 12 * 16);
  }
  SECTION("straight at it") {
    scene.hold(sling(325));
    scene.holdUntil(kNothing, [&] { return !scene.playing(); });
    REQUIRE(scene.world.harm == Harm::creature);
    REQUIRE(stageOf(scene) != RoundStage::won);
  }
}

TEST_CASE("its dust bunnies and its hose catch a cat that stands still", "[boss]") {
  Scene scene = fightIn(kFloor, "35,6", GENERATE(1, 2));
  scene.hold(kNothing, kLeastWarning - 1);
  REQUIRE(scene.playing());
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);
}

TEST_CASE("its breath speeds up a running cat", "[boss]") {
  Scene scene = fightIn(kFloor, "35,6", 2);
  scene.hold(kRight, 60);
  const double run = scene.vx();
  scene.hold(kNothing, 30);
  const double stoppedAt = scene.x();
  scene.holdUntil(
      kNothing, [&] { return scene.world.state<Boss>(0).count == big_vacuum::kFirstBeatOfBreath; });
  scene.hold(kNothing, 30);
  REQUIRE(scene.x() == stoppedAt);
  scene.hold(kRight, 90);
  REQUIRE(scene.vx() > run * 1.3);
}
