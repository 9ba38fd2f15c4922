#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// The cat is high over a mouse's cell, which has room all round it.
std::string mouseLevel(const std::string& settings) {
  std::string rows;
  for (int row = 0; row < 12; ++row)
    rows += row == 0 ? "....@....\n" : row == 6 ? "....O....\n" : ".........\n";
  return rows + "#########\n[objects]\nmouse 5,7: " + settings;
}

constexpr Vec kHub = CellPos{4, 6}.box().centre();

} // namespace

TEST_CASE("a mouse circles its cell, either way round", "[mouse]") {
  const int radius = GENERATE(2, -2);
  const Scene scene{mouseLevel("speed=50.26 radius=" + std::to_string(radius))};
  const Actor& mouse = scene.level.actors()[0];
  const auto fromHubAt = [&](Tick tick) {
    return mouse.boxAt(scene.world, tick, scene.tuning).centre() - kHub;
  };
  REQUIRE(fromHubAt(0) == Vec{0, -radius} * kTile);
  REQUIRE(fromHubAt(120) == Vec{2, 0} * kTile);
  REQUIRE(fromHubAt(240) == Vec{0, radius} * kTile);
  REQUIRE(fromHubAt(360) == Vec{-2, 0} * kTile);
  for (Tick tick = 0; tick < 480; ++tick)
    REQUIRE(mouse.range.joined(mouse.boxAt(scene.world, tick, scene.tuning)) == mouse.range);
}

TEST_CASE("mice on one circle are evenly spaced", "[mouse]") {
  const Scene scene{mouseLevel("speed=50.26 arms=2")};
  REQUIRE(scene.level.actors().size() == 2);
  REQUIRE(scene.level.actors()[1].boxAt(scene.world, 0, scene.tuning).centre() ==
          kHub + Vec{0, 2} * kTile);
}

TEST_CASE("a cat that lands on a mouse bounces", "[mouse]") {
  Scene scene{mouseLevel("speed=1")};
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::stomp) == 1; });
  REQUIRE(scene.playing());
  REQUIRE(scene.vy() < 0);
}

TEST_CASE("a mouse that runs into the cat costs the life", "[mouse]") {
  Scene scene{mouseLevel("radius=5 phase=0.25 speed=40")};
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);
}
