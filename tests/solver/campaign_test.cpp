// What a program can check of the rules that the built-in levels are designed to. These use
// config.hpp as it is, so they are where a change of gravity shows.

#include "formats/source/level_source.hpp"
#include "sim/tuning/tuning_sheet.hpp"
#include "solver/solver.hpp"
#include "support/catch.hpp"

#include <set>

using namespace pcat;

namespace {

Level build(const formats::BuiltInLevel& source) {
  return formats::buildLevel(formats::parseLevelText(source.text, source.path));
}

/// Holds right for two minutes, and jump for `held` ticks out of every `period`.
bool hoppingWins(const Level& level, Tick period, Tick held) {
  const Tuning tuning = TuningSheet{}.tuning();
  World world = startWorld(level, tuning);
  Events events;
  for (Tick tick = 0; tick < 120 * kTicksPerSecond && world.status != Status::won; ++tick)
    step(world, level, tuning, {.right = true, .jump = tick % period < held}, events);
  return world.status == Status::won;
}

} // namespace

TEST_CASE("each built-in level has its own id, a name, an idea, a par, a checkpoint and three fish",
          "[campaign]") {
  std::set<std::string> ids;
  for (const formats::BuiltInLevel& source : formats::builtInLevels()) {
    CAPTURE(source.path);
    const Level level = build(source);
    CHECK(ids.insert(source.id).second);
    CHECK_FALSE(level.info().name.empty());
    CHECK_FALSE(level.info().idea.empty());
    CHECK(level.info().par > 0);
    CHECK(level.info().hints.size() == level.signs().size());
    CHECK_FALSE(level.checkpoints().empty());
    CHECK(level.fish().size() == 3);
  }
}

TEST_CASE("each built-in level can be won with gravity 5% higher or lower", "[campaign][slow]") {
  const double factor = GENERATE(0.95, 1.05);
  TuningSheet sheet;
  const Constant& gravity = *findConstant("gravity");
  sheet.set(gravity, gravity.value * factor);
  const Tuning tuning = sheet.tuning();
  for (const formats::BuiltInLevel& source : formats::builtInLevels()) {
    CAPTURE(source.path, factor);
    const Level level = build(source);
    const solver::Result result = solver::solve(level, tuning);
    CHECK(result.verdict == solver::Verdict::won);
  }
}

TEST_CASE("past the first level, holding right and hopping does not win", "[campaign][slow]") {
  for (const formats::BuiltInLevel& source : std::span{formats::builtInLevels()}.subspan(1)) {
    const Level level = build(source);
    std::string rhythms;
    for (Tick period = 10; period <= 120; period += period < 64 ? 2 : 4)
      for (const Tick held : {1, period / 2, period - 1})
        if (hoppingWins(level, period, held))
          rhythms += " " + std::to_string(held) + "/" + std::to_string(period);
    CAPTURE(source.path, rhythms);
    CHECK(rhythms.empty());
  }
}
