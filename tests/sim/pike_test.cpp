#include "sim/bosses/fight.hpp"
#include "sim/bosses/pike.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

/// A floor 60 tiles long, with marks at columns 16 and 56, and the water under it.
std::string pondOf(char floor, int round) {
  std::string picture;
  for (int row = 0; row < 7; ++row)
    picture += std::string(60, '.') + '\n';
  picture += ".@\n####" + std::string(56, floor) + '\n';
  picture += "X" + std::string(14, '.') + 'x' + std::string(39, '.') + "x\n.\n.\n";
  return picture + "[objects]\nboss 1,10: kind=pike right=60 round=" + std::to_string(round);
}

const Boss& pikeOf(const Scene& scene) {
  return scene.world.state<Boss>(scene.level.rounds()[0].state);
}

bool shows(const Scene& scene, Danger danger) {
  const Hazards hazards = hazardsOf(scene.level.rounds()[0], pikeOf(scene), scene.world.tick);
  return std::ranges::any_of(hazards, [&](const Hazard& one) { return one.danger == danger; });
}

bool isOver(const Scene& scene) { return !scene.playing() || !pikeOf(scene).fighting(); }

void runAtIt(Scene& scene) {
  scene.hold(kRight);
  scene.holdUntil(kRight, [&] { return isOver(scene); });
}

} // namespace

TEST_CASE("the pike warns before it strikes, in every round", "[boss][pike]") {
  Scene scene{pondOf('#', GENERATE(1, 2, 3))};
  scene.holdUntil(kRight, [&] { return shows(scene, Danger::warning); });
  const Tick warned = scene.world.tick;
  scene.holdUntil(kNothing, [&] { return shows(scene, Danger::harmful); });
  CHECK(scene.world.tick - warned >= kLeastWarning);
}

TEST_CASE("a burst and the plough catch a cat that runs, and miss one that skates",
          "[boss][pike]") {
  const int round = GENERATE(1, 3);
  Scene runner{pondOf('#', round)};
  if (round == 3)
    runner.hold(kNothing, 2 * pike::kAimTime - 20); // The plough gains slowly.
  runAtIt(runner);
  CHECK_FALSE(runner.playing());

  Scene skater{pondOf('I', round)};
  skater.holdUntil(kRight, [&] { return !skater.playing() || skater.x() > 50 * 16; });
  CHECK(skater.playing());
}

TEST_CASE("a leap passes over a cat that runs on under it", "[boss][pike]") {
  Scene scene{pondOf('#', 2)};
  runAtIt(scene);
  CHECK(scene.playing());
  CHECK(pikeOf(scene).stage == RoundStage::won);
}

TEST_CASE("a burst breaks three blocks of thin ice", "[boss][pike]") {
  Scene scene{pondOf('%', 1)};
  scene.holdUntil(kRight, [&] { return shows(scene, Danger::harmful); });
  scene.hold(kNothing);
  for (int column = 13; column <= 17; ++column) {
    const Crack* crack = scene.world.crackAt({column, 8});
    const bool fallen = crack != nullptr && crack->fallenAt(scene.world.tick, scene.tuning);
    CHECK(fallen == (column >= 14 && column <= 16));
  }
}
