// Each property is also run under the rules of format 1, which break it. That shows that the random
// worlds do reach the cases that matter.

#include "support/chaos.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

bool happened(const Events& events, EventKind kind) {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

/// A random world of these tiles, with lifts and creatures, and some constants changed.
Chaos worldOf(std::uint64_t seed, std::string_view glyphs, TuningSheet sheet) {
  Dice dice{seed};
  Chaos chaos{.grid = randomTerrain(dice, glyphs)};
  addRandomActors(dice, chaos.grid);
  set(sheet, "gravity", static_cast<double>(dice.between(600, 2400)));
  set(sheet, "spring_speed", static_cast<double>(dice.between(200, 800)));
  set(sheet, "bounce_speed", static_cast<double>(dice.between(200, 800)));
  set(sheet, "air_jumps", dice.below(3));
  chaos.tuning = sheet.tuning();
  chaos.script = randomScript(dice, 600);
  chaos.info.form = dice.oneIn(5) ? Form::flap : Form::walk;
  return chaos;
}

/// Calls `check(level, before, input, after, events)` for each tick.
template <typename Check>
void forEachTick(const Chaos& chaos, Check check) {
  const Level level = chaos.level();
  World world = startWorld(level, chaos.tuning);
  Events events;
  for (const Hold& hold : chaos.script) {
    for (Tick tick = 0; tick < hold.ticks; ++tick) {
      const World before = world;
      step(world, level, chaos.tuning, hold.input, events);
      check(level, before, hold.input, world, events);
    }
  }
}

/// Whether random presses ever leave the cat rising more slowly than none would. A ceiling, or
/// another launch, ends the comparison.
bool pressesWeaken(const Level& level, const Tuning& tuning, World pressing, Dice& dice) {
  World idle = pressing;
  idle.cat.jumpBuffer = 0;
  Input input;
  Events events;
  const auto goesOn = [&](World& world, Input held) {
    step(world, level, tuning, held, events);
    return world.status == Status::playing && world.cat.velocity.y != 0 &&
           !happened(events, EventKind::spring) && !happened(events, EventKind::stomp);
  };
  for (int tick = 0; tick < 200; ++tick) {
    input.jump = dice.oneIn(3) != input.jump;
    const Fixed before = idle.cat.velocity.y;
    if (!goesOn(idle, {}) || !goesOn(pressing, input) || idle.cat.velocity.y > 0 ||
        idle.cat.velocity.y <= before)
      return false;
    if (pressing.cat.velocity.y > idle.cat.velocity.y)
      return true;
  }
  return false;
}

int weakenedLaunches(const TuningSheet& sheet) {
  int faults = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Chaos chaos = worldOf(seed, "###/\\SSS-", sheet);
    Dice dice{seed};
    forEachTick(chaos, [&](const Level& level, const World&, Input, const World& after,
                           const Events& events) {
      if (after.status == Status::playing &&
          (happened(events, EventKind::spring) || happened(events, EventKind::stomp)))
        faults += pressesWeaken(level, chaos.tuning, after, dice) ? 1 : 0;
    });
  }
  return faults;
}

bool diesWithin(Tick ticks, World world, const Level& level, const Tuning& tuning, Input input) {
  Events events;
  world.cat.jumpBuffer = 0;
  for (; ticks > 0 && world.status == Status::playing; --ticks)
    step(world, level, tuning, input, events);
  return world.status == Status::dead;
}

/// Takes each tick again with no nudge, or with no early press, and plays both on.
int deathsByForgiveness(const TuningSheet& sheet) {
  int faults = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Chaos chaos = worldOf(seed, "#####/\\F7--^v<>|", sheet);
    Tuning strict = chaos.tuning;
    strict.corner_correction = 0;
    forEachTick(chaos, [&](const Level& level, World without, Input input, const World& with,
                           const Events& real) {
      const bool wasAlive = without.status == Status::playing;
      const bool usedEarlyPress = without.cat.jumpBuffer > 0 && with.cat.jumpBuffer == 0 &&
                                  !(input.jump && !without.cat.jumpHeld);
      if (usedEarlyPress)
        without.cat.jumpBuffer = 0;
      Events events;
      step(without, level, usedEarlyPress ? chaos.tuning : strict, input, events);
      if (wasAlive && !happened(real, EventKind::squeeze) &&
          without.cat.position != with.cat.position && without.cat.jumpBuffer == 0 &&
          diesWithin(25, with, level, strict, input) &&
          !diesWithin(60, without, level, strict, input))
        ++faults;
    });
  }
  return faults;
}

int deathsSoonAfterRespawn(const TuningSheet& sheet) {
  int faults = 0;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Tick respawnedAt = -kTicksPerSecond;
    forEachTick(worldOf(seed, "###CC", sheet), [&](const Level&, const World&, Input,
                                                   const World& after, const Events& events) {
      if (happened(events, EventKind::respawn))
        respawnedAt = after.tick;
      if (happened(events, EventKind::death) && after.tick - respawnedAt <= kTicksPerSecond / 2 &&
          (after.harm == Harm::creature || after.harm == Harm::crushed))
        ++faults;
    });
  }
  return faults;
}

} // namespace

TEST_CASE("pressing jump never makes a spring or a bounce weaker", "[fair]") {
  REQUIRE(weakenedLaunches(testSheet()) == 0);
  REQUIRE(weakenedLaunches(format1Sheet()) > 20);
}

TEST_CASE("no nudge or early press kills a cat that would have lived without it", "[fair]") {
  REQUIRE(deathsByForgiveness(testSheet()) == 0);
  REQUIRE(deathsByForgiveness(format1Sheet()) > 5);
}

TEST_CASE("no creature or lift kills within half a second of a respawn", "[fair]") {
  REQUIRE(deathsSoonAfterRespawn(testSheet()) == 0);
  REQUIRE(deathsSoonAfterRespawn(format1Sheet()) > 5);
}
