#include "sim/bosses/crow_king.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// A long roof of `floor`, with two perches at its far end.
std::string roofFor(int round, char floor = '#') {
  std::string rows;
  for (int row = 0; row < 9; ++row)
    rows += std::string(70, '.') + '\n';
  rows += "..@.......X" + std::string(45, '.') + "x......x......\n";
  rows += "####" + std::string(8, floor) + std::string(58, '#') + '\n';
  return rows +
         "[objects]\nboss 11,10: kind=crow-king left=10 right=59 round=" + std::to_string(round);
}

const Boss& kingIn(const Scene& scene) {
  return scene.world.state<Boss>(scene.level.rounds()[0].state);
}

int hazardsIn(const Scene& scene, Danger danger) {
  const Hazards all = hazardsOf(scene.level.rounds()[0], kingIn(scene), scene.world.tick);
  return static_cast<int>(std::ranges::count(all, danger, &Hazard::danger));
}

} // namespace

TEST_CASE("the crow king warns, and then strikes a cat that stands still", "[boss]") {
  Scene scene{roofFor(GENERATE(1, 2))};
  scene.holdUntil(kNothing, [&] { return hazardsIn(scene, Danger::warning) > 0; });
  scene.hold(kNothing, kLeastWarning);
  REQUIRE(hazardsIn(scene, Danger::harmful) == 0);
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.tick <= crow_king::kHuntTicks);
}

TEST_CASE("a jump clears the crow king's swoop", "[boss]") {
  Scene scene{roofFor(1)};
  scene.hold(kNothing, crow_king::kStrikesAt + 30);
  scene.hold(kJump, crow_king::kHuntTicks - crow_king::kStrikesAt);
  REQUIRE(scene.count(EventKind::death) == 0);
  REQUIRE(scene.grounded());
}

TEST_CASE("the crow king's quills break loose tiles", "[boss]") {
  Scene scene{roofFor(2, '%')};
  scene.hold(kNothing, crow_king::kStrikesAt);
  REQUIRE(scene.world.cracks.size() == 0);
  scene.holdUntil(kLeft, [&] { return scene.world.cracks.size() > 0; });
  REQUIRE(scene.world.tick <= crow_king::kHuntTicks);
}

TEST_CASE("the flock catches a cat that dodges but does not run", "[boss]") {
  Scene scene{roofFor(3)};
  scene.holdUntil(kLeft, [&] { return !scene.playing(); });
  REQUIRE(scene.world.tick < crow_king::kStrikesAt + 10);
}

TEST_CASE("the crow king is beaten by a bounce at each perch", "[boss]") {
  Scene scene{roofFor(1), {{"invincible", 1}}};
  scene.holdUntil(kRight, [&] { return kingIn(scene).hits == 1; });
  REQUIRE(kingIn(scene).fighting());
  scene.holdUntil(kRight, [&] { return kingIn(scene).hits == 2; });
  REQUIRE(kingIn(scene).stage == RoundStage::won);
}
