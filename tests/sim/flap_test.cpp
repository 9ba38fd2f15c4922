#include "sim/endless.hpp"
#include "support/scene.hpp"

#include <map>

using namespace pcat;
using namespace pcat::test;

TEST_CASE("a flapping cat is carried right, and each press sets its upward speed", "[flap]") {
  Scene scene{R"(
    form: flap
    ..........
    ..........
    ..........
    @.........
    ..........
    ..........
  )"};
  scene.hold(kLeft, 10);
  REQUIRE(scene.x() == 11);
  REQUIRE(scene.vy() == 120);
  scene.hold(kJump);
  REQUIRE(scene.vy() == -240);
  scene.hold(kJump, 20);
  REQUIRE(scene.vy() == 0);
}

TEST_CASE("touching a pipe is safe, and overlapping it is not", "[collision][flap]") {
  const double sunk = GENERATE(0.0, 0.00001);
  Scene scene{R"(
    form: flap
    @.....G
    ..||...
  )",
              {{"gravity", 0}, {"flap_carry_speed", GENERATE(120, 4000)}}};
  scene.shift(0, sunk);
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == (sunk > 0 ? Harm::pipe : Harm::none));
}

TEST_CASE("a seed repeats endless mode's pipes, and another seed does not", "[flap][endless]") {
  const Tuning tuning = testSheet().tuning();
  int differing = 0;
  for (int number = 0; number < 100; ++number) {
    const Box pipe = pipePair(endlessLevel(7), tuning, number).upper;
    REQUIRE((pipe == pipePair(endlessLevel(7), tuning, number).upper));
    differing += pipe != pipePair(endlessLevel(8), tuning, number).upper ? 1 : 0;
  }
  REQUIRE(differing > 90);
}

TEST_CASE("endless mode gets harder, but six flaps a second always get through",
          "[flap][endless]") {
  TuningSheet sheet = testSheet();
  set(sheet, "gravity", GENERATE(500, 1440, 2200));
  const Tuning tuning = sheet.tuning();
  const Level level = endlessLevel(GENERATE(1U, 2U));
  const auto gap = [&](int number) {
    const PipePair pair = pipePair(level, tuning, number);
    return pair.lower.top - pair.upper.bottom;
  };
  REQUIRE(gap(50) < gap(0));

  // Every ten ticks, each cat that has not just flapped splits into one that does and one that
  // does not. They are kept by whether they have, their speed and roughly their height.
  using Cats = std::map<std::tuple<bool, Fixed, Fixed>, World>;
  Cats cats{{{}, startWorld(level, tuning)}};
  Events events;
  while (!cats.empty() && cats.begin()->second.score < 80) {
    Cats survivors;
    for (const auto& [key, cat] : cats) {
      for (const bool flap : {false, !std::get<bool>(key)}) {
        World world = cat;
        for (Tick tick = 0; tick < 10; ++tick)
          step(world, level, tuning, {.jump = flap}, events);
        if (world.status == Status::playing)
          survivors.try_emplace({flap, world.cat.velocity.y, world.cat.position.y / (10 * kPixel)},
                                world);
      }
    }
    cats = std::move(survivors);
  }
  CAPTURE(tuning.gravity);
  REQUIRE_FALSE(cats.empty());
}

TEST_CASE("a death ends an endless run", "[flap][endless]") {
  const Tuning tuning = testSheet().tuning();
  const Level level = endlessLevel(1);
  World world = startWorld(level, tuning);
  Events events;
  for (Tick tick = 0; tick < 1000; ++tick)
    step(world, level, tuning, {.jump = tick % 10 == 0}, events);
  REQUIRE(world.status == Status::dead);
  REQUIRE(world.harm == Harm::pipe);
  REQUIRE(world.score == 0);
}
