#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// The cat stands on a lift with room all round it.
std::string wheelLevel(const std::string& settings) {
  std::string rows;
  for (int row = 0; row < 14; ++row)
    rows += row == 5 ? "....@.....\n" : row == 6 ? "....~~....\n" : "..........\n";
  return rows + "[objects]\nlift 5,7: " + settings;
}

} // namespace

TEST_CASE("a wheel sets off to the right, round a hub below or above", "[lift][wheel]") {
  const int radius = GENERATE(2, -2);
  const Scene scene{wheelLevel("speed=50.26 radius=" + std::to_string(radius))};
  const Actor& lift = scene.level.actors()[0];
  const auto goneAt = [&](Tick tick) {
    return lift.boxAt(scene.world, tick, scene.tuning).corner() - lift.home.corner();
  };
  REQUIRE(lift.period(scene.tuning) == 480);
  REQUIRE(goneAt(120) == Vec{2, radius} * kTile);
  REQUIRE(goneAt(240) == Vec{0, 2} * radius * kTile);
  REQUIRE(goneAt(360) == Vec{-2, radius} * kTile);
  REQUIRE(goneAt(480) == Vec{});
}

TEST_CASE("a wheel carries the cat all the way round, within its range", "[lift][wheel]") {
  Scene scene{wheelLevel(GENERATE("radius=3", "radius=-2 speed=200"))};
  const Actor& lift = scene.level.actors()[0];
  for (int tick = 0; tick < 700; ++tick) {
    scene.hold(kNothing);
    const Box box = lift.boxAt(scene.world, scene.world.tick, scene.tuning);
    if (scene.world.cat.position - box.corner() != Vec{kPixel, -kCatSize} ||
        lift.range.joined(box) != lift.range)
      FAIL("wrong on tick " << tick);
  }
  REQUIRE(scene.alwaysGrounded());
}

TEST_CASE("a wheel that pins the cat to a wall crushes it, and does not pull it under",
          "[collision][lift][wheel]") {
  // The lift comes sideways, sinking a little, at a cat that floats beside the wall.
  Scene scene{"....#" + std::string(20, '.') +
                  "@\n=...#\n....#\n....#\n[objects]\nlift 1,2: radius=15",
              {{"gravity", 0}}};
  scene.world.cat.position = Vec{50, 18} * kPixel;
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::crushed);
  REQUIRE(scene.y() == 18);
}

TEST_CASE("the arms of a wheel are evenly spaced", "[lift][wheel]") {
  const Scene scene{wheelLevel("speed=50.26 radius=2 arms=4")};
  const auto& arms = scene.level.actors();
  REQUIRE(arms.size() == 4);
  for (int arm = 0; arm < 4; ++arm)
    REQUIRE(arms[arm].boxAt(scene.world, 0, scene.tuning) ==
            arms[0].boxAt(scene.world, 120 * arm, scene.tuning));
}

TEST_CASE("a crow cannot have both a track and a radius", "[wheel]") {
  REQUIRE_THROWS_WITH(levelOf("@.W++\n#####\n[objects]\ncrow 3,1: radius=2"),
                      ContainsSubstring("both a radius and a track"));
}
