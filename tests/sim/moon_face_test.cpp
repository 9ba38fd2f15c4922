#include "sim/bosses/moon_face.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// A hall with the Moon's nose, a checkpoint beyond it, and perhaps a mark on the cat's own row.
Scene hall(int round, const std::string& mark = ".") {
  return Scene{"##############################\n"
               "..............................\n"
               "..............................\n"
               "..............................\n"
               ".@......" +
               mark +
               ".............X.....C.\n"
               "##############################\n"
               "[objects]\nboss 23,5: kind=moon left=22 round=" +
               std::to_string(round)};
}

const Round& roundOf(const Scene& scene) { return scene.level.rounds()[0]; }

} // namespace

TEST_CASE("the Moon turns gravity over on each beat, and back", "[boss][moon]") {
  Scene scene = hall(1);
  const Tick beat = moon::beatOf(roundOf(scene));
  scene.hold(kNothing, beat);
  REQUIRE_FALSE(scene.world.gravityTurned);
  scene.hold(kNothing, beat);
  REQUIRE(scene.y() == 16);
  scene.hold(kNothing, beat);
  REQUIRE(scene.feet() == 80);
  REQUIRE(scene.playing());
}

TEST_CASE("a pat on the nose ends the turning, and earns the next checkpoint", "[boss][moon]") {
  Scene scene = hall(1);
  scene.holdUntil(kRight, [&] {
    return scene.world.state<Boss>(roundOf(scene).state).stage == RoundStage::won;
  });
  REQUIRE(scene.world.checkpoint == CellPos{28, 4});
  scene.hold(kNothing, moon::beatOf(roundOf(scene)));
  REQUIRE_FALSE(scene.world.gravityTurned);
}

TEST_CASE("from the second round a star shoots from each mark", "[boss][moon]") {
  Scene scene = hall(2, "x");
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.tick > kLeastWarning);
  REQUIRE(scene.world.tick < moon::beatOf(roundOf(scene)));
}

TEST_CASE("in the third round the shadow catches a cat that waits", "[boss][moon]") {
  Scene scene = hall(3);
  const auto shadowFront = [&] {
    const Round& round = roundOf(scene);
    const Boss& boss = scene.world.state<Boss>(round.state);
    for (const Hazard& hazard : hazardsOf(round, boss, scene.world.tick))
      if (static_cast<moon::Part>(hazard.look) == moon::Part::shadow)
        return hazard.box.right;
    return Fixed{0};
  };
  scene.holdUntil(kLeft, [&] { return !scene.playing(); });
  REQUIRE(shadowFront() > scene.world.cat.box().left);
  REQUIRE(scene.world.harm == Harm::creature);
}
