#include "solver/search/fingerprint.hpp"

#include "solver/search/key.hpp"

namespace pcat::solver {
namespace {

constexpr Fixed kPixelPerSecond = kPixel / kTicksPerSecond;

// Values that differ by less than these steps are about the same.
constexpr Fixed kPositionStep = 8 * kPixel;
constexpr Fixed kSpeedStep = 96 * kPixelPerSecond;
constexpr Fixed kDirectionStep = kUnit / 8;
constexpr Fixed kPaceStep = 8 * kPixelPerSecond;
constexpr Fixed kGlideStep = 60 * kPixelPerSecond;
constexpr Fixed kRiseStep = 120 * kPixelPerSecond;

/// Times further off than this, such as "for ever", are all alike.
constexpr Fixed kLongTime = 60 * kTicksPerSecond;

/// Rounds to the nearest step, so that left and right are alike and rest is in the middle of one.
constexpr Fixed stepsOf(Fixed value, Fixed step) { return (value + sign(value) * step / 2) / step; }

/// Rounds up, so that only a time which has run out is zero.
constexpr Fixed momentsOf(Fixed ticks) {
  return (std::clamp<Fixed>(ticks, 0, kLongTime) + kMoment - 1) / kMoment;
}

constexpr Fixed rounded(Meaning meaning, Fixed value, Tick now) {
  switch (meaning) {
  case Meaning::exact:
    return value;
  case Meaning::position:
    return value / kPositionStep;
  case Meaning::speed:
    return stepsOf(value, kSpeedStep);
  case Meaning::direction:
    return stepsOf(value, kDirectionStep);
  case Meaning::countdown:
    return momentsOf(value);
  case Meaning::deadline:
    return momentsOf(value - now + 1);
  case Meaning::timestamp:
    return momentsOf(now - value);
  case Meaning::statistic:
  case Meaning::derived:
    break;
  }
  return 0;
}

/// Where the nearest lift or creature is in its timetable, or a boss in its move, or -1 if none is
/// near. Two timetables together might never repeat.
Tick phaseOf(const World& world, const Task& task) {
  for (const Round& round : task.level().rounds())
    if (const Boss& boss = world.state<Boss>(round.state); boss.fighting())
      return static_cast<Tick>(momentsOf(world.tick - boss.moveBegan) * 256 + boss.move);
  Tick phase = -1;
  Fixed least = 5 * kTile;
  for (const int number : task.level().actorIndex().nearTo(world.cat.position)) {
    const Actor& actor = task.level().actors()[number];
    // A lift is worth waiting for from further off than a creature.
    const Fixed gap = gapBetween(world.cat.box(), actor.range) * (actor.isLift() ? 1 : 2);
    if (const Tick period = gap < least ? actor.period(task.tuning()) : 1; period > 1) {
      phase = world.tick % period / kMoment;
      least = gap;
    }
  }
  return phase;
}

/// Whether the cat's speed took a while to build, so that a little more of it is worth having.
bool hasMomentum(const Cat& cat, const Tuning& tuning) {
  constexpr Fixed kAWhile = 16;
  return cat.keepsMomentum || magnitude(cat.velocity.x) > tuning.run_speed ||
         tuning.run_acceleration * kAWhile < tuning.run_speed;
}

std::uint64_t situationOf(const Cat& cat, int stage, Tick phase, bool momentum) {
  const CellPos cell = cellPosOf(cat.centre());
  const Fixed glide = momentum ? stepsOf(cat.velocity.x, kGlideStep) : 0;
  const Fixed rise = std::max<Fixed>(-cat.frame().convert(cat.velocity).y, 0) / kRiseStep;
  // Waiting for a lift looks like getting nowhere, so each moment of it is a situation of its own.
  const bool canWait = cat.grounded || cat.aiming();
  return keyOf(stage, cell.column, cell.row, cat.form, cat.grounded, cat.pounce.spent, glide, rise,
               canWait ? phase : -1);
}

} // namespace

// Flattened, so that the rounding of each field is picked when this is compiled.
[[gnu::flatten]] Fingerprint fingerprintOf(const World& world, int stage, const Task& task) {
  Key key;
  key.add(stage);
  const auto addNumber = [&](Meaning meaning, Fixed value) {
    key.add(rounded(meaning, value, world.tick));
  };
  forEachNumber(field(world.cat), addNumber);
  const std::uint64_t motion = key.value();

  // Eaten fish would multiply the worlds for nothing. The drops that matter are in the stage.
  forEachField(world, [&](auto member) {
    const void* address = &member.value;
    if (address != &world.cat && address != &world.taken)
      forEachNumber(member, addNumber);
  });
  const Tick phase = phaseOf(world, task);
  const bool momentum = hasMomentum(world.cat, task.tuning());
  return {.motion = motion,
          .moment = key.add(phase).value(),
          .situation = situationOf(world.cat, stage, phase, momentum),
          .pace = momentum ? static_cast<int>(magnitude(world.cat.velocity.x) / kPaceStep) : 0};
}

} // namespace pcat::solver
