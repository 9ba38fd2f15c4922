#include "sim/bosses/smoke.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// A floor with one mark over it, and planks up to the top of the arena.
std::string stackFor(int round) {
  return R"(
    ................
    ................
    ................
    --..............
    ................
    --........x.....
    ................
    @.......X.......
    ################
    [objects]
    boss 9,8: kind=smoke left=8 right=7 up=4 down=0 round=)" +
         std::to_string(round);
}

const Boss& smokeOf(const Scene& scene) {
  return scene.world.state<Boss>(scene.level.rounds().front().state);
}

std::vector<Hazard> partsOf(const Scene& scene, smoke::Part part) {
  std::vector<Hazard> parts;
  for (const Hazard& hazard :
       hazardsOf(scene.level.rounds().front(), smokeOf(scene), scene.world.tick))
    if (static_cast<smoke::Part>(hazard.look) == part)
      parts.push_back(hazard);
  return parts;
}

} // namespace

TEST_CASE("the smoke catches a cat that stands still, and then starts again", "[smoke]") {
  Scene scene{stackFor(1)};
  scene.hold(kNothing, 2 * kTicksPerSecond);
  REQUIRE(scene.playing());
  const Fixed risen = smokeOf(scene).position.y;
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);

  scene.holdUntil(kNothing, [&] { return scene.playing(); });
  REQUIRE(smokeOf(scene).position.y > risen + kTile);
}

TEST_CASE("climbing out of the arena beats the smoke", "[smoke]") {
  Scene scene{stackFor(1)};
  for (int plank = 0; plank < 2; ++plank) {
    REQUIRE(smokeOf(scene).stage != RoundStage::won);
    scene.hold(kNothing, 2);
    scene.hold(kJump, 80);
  }
  REQUIRE(smokeOf(scene).stage == RoundStage::won);
  scene.hold(kNothing, 10 * kTicksPerSecond);
  REQUIRE(scene.count(EventKind::death) == 0);
}

TEST_CASE("the smoke shows its fist, and then punches up to the mark", "[smoke]") {
  Scene scene{stackFor(1)};
  scene.holdUntil(kRight, [&] { return !partsOf(scene, smoke::Part::fist).empty(); });
  scene.hold(kNothing, smoke::kWindUp - 1);
  REQUIRE(partsOf(scene, smoke::Part::fist).front().danger == Danger::warning);
  scene.hold(kNothing, smoke::kThrust + 1);
  const Hazard fist = partsOf(scene, smoke::Part::fist).front();
  REQUIRE(fist.danger == Danger::harmful);
  REQUIRE(fist.box.top == CellPos{10, 5}.box().centre().y);
}

TEST_CASE("a cat can run through the middle of a smoke ring", "[smoke]") {
  Scene scene{stackFor(2)};
  scene.holdUntil(kRight, [&] { return scene.x() > 10 * 16; });
  const std::vector<Hazard> rims = partsOf(scene, smoke::Part::ring);
  REQUIRE(rims.size() == 2);
  REQUIRE(rims.front().danger == Danger::harmful);
  REQUIRE(scene.count(EventKind::death) == 0);
}
