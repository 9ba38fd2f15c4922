#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("the table starts with gravity, and explains every constant", "[tuning]") {
  REQUIRE(constants().front().name == "gravity");
  for (const Constant& constant : constants()) {
    CAPTURE(constant.name);
    REQUIRE(constant.meaning.ends_with('.'));
    REQUIRE_FALSE(constant.section.empty());
    REQUIRE(findConstant(constant.name) == &constant);
  }
}

TEST_CASE("each unit turns into sub-pixels and ticks", "[tuning]") {
  const Tuning tuning = testSheet().tuning();
  REQUIRE(tuning.gravity == kPixel / 10);
  REQUIRE(tuning.run_speed == kPixel);
  REQUIRE(tuning.coyote_time == 12);
  REQUIRE(tuning.corner_correction == 4 * kPixel);
  REQUIRE(tuning.hit_scale == 900'000);
  REQUIRE(tuning.hit_policy == kMeanHit);
}

TEST_CASE("with config.hpp as it is, a held jump climbs three tiles and clears six", "[defaults]") {
  Scene scene{R"(
    ....................
    ....................
    ....................
    ....................
    ....................
    ..................G.
    .......###......####
    @......###......####
    .......###......####
    ##########......####
  )"};
  scene.tuning = TuningSheet{}.tuning();
  scene.holdUntil(kRight, [&] { return scene.x() == 98; });
  scene.holdUntil(kRightJump, [&] { return scene.grounded() && scene.feet() == 96; });
  scene.holdUntil(kRight, [&] { return scene.x() > 150; });
  scene.holdUntil(kRightJump, [&] { return scene.x() > 260; });
  REQUIRE(scene.world.deaths == 0);
}
