#include "sim/hasher.hpp"
#include "solver/frontier.hpp"

namespace pcat::solver {
namespace {

constexpr Fixed kPixelsPerSecond = kPixel / kTicksPerSecond;

/// Rounds to the nearest step, so that left and right are alike and rest is in the middle of one.
constexpr Fixed stepsOf(Fixed value, Fixed step) { return (value + sign(value) * step / 2) / step; }

/// Equal for cats that are within about `px` and `speed` of each other, and able to do the same.
std::uint64_t likenessOf(const Cat& cat, Fixed px, Fixed speed) {
  const int flags = cat.airJumpsUsed << 7 | static_cast<int>(cat.form) << 5 | cat.grounded << 4 |
                    cat.jumpHeld << 3 | (cat.coyote > 0) << 2 | (cat.steeringLock > 0) << 1 |
                    static_cast<int>(cat.keepsMomentum);
  const Vec steps{stepsOf(cat.velocity.x, speed), stepsOf(cat.velocity.y, speed)};
  return Hasher{}
      .add((cat.position.x / px << 32) + cat.position.y / px,
           (steps.x << 40) + (steps.y << 20) + flags)
      .value();
}

std::uint64_t situationOf(const Cat& cat) {
  const CellPos place = cellPosOf(cat.centre());
  const Fixed glide = cat.keepsMomentum ? stepsOf(cat.velocity.x, 60 * kPixelsPerSecond) : 0;
  const Fixed climb = std::min<Fixed>(cat.velocity.y, 0) / (120 * kPixelsPerSecond);
  const int flags = static_cast<int>(cat.form) << 1 | static_cast<int>(cat.grounded);
  return Hasher{}
      .add((Fixed{place.column} << 32) + place.row, (glide << 20) + (climb << 8) + flags)
      .value();
}

/// Where the nearest lift or creature is in its timetable, to a fifth of a second. Two timetables
/// together might never repeat, and then the search would never end.
std::uint64_t phaseOf(const World& world, const Level& level, const Tuning& tuning) {
  const Box box = world.cat.box();
  const Actor* nearest = nullptr;
  Fixed least = 5 * kTile;
  for (const int number : level.actorIndex().near(world.cat.position)) {
    const Actor& actor = level.actors()[number];
    if (const Fixed gap = gapBetween(box, actor.range) * (actor.isLift() ? 1 : 2); gap < least) {
      nearest = &actor;
      least = gap;
    }
  }
  return nearest == nullptr
             ? 0
             : scrambled(1 + world.tick % nearest->period(tuning) / (kTicksPerSecond / 5));
}

} // namespace

Fingerprint fingerprintOf(const World& world, const Level& level, const Tuning& tuning,
                          std::uint64_t progress) {
  const Cat& cat = world.cat;
  const std::uint64_t phase = phaseOf(world, level, tuning);
  // Waiting for a lift looks like getting nowhere, so each moment of it is a situation of its own.
  const bool waiting = cat.grounded || cat.aiming();
  const bool slowToSpeedUp = cat.keepsMomentum || tuning.run_acceleration * 16 < tuning.run_speed;
  return {.rough = likenessOf(cat, 8 * kPixel, 96 * kPixelsPerSecond) + progress,
          .phase = phase,
          .exact = likenessOf(cat, 2 * kPixel, 24 * kPixelsPerSecond) + progress + phase +
                   scrambled(world.cracks.size()),
          .situation = situationOf(cat) + progress + (waiting ? phase : 0),
          .pace = slowToSpeedUp
                      ? static_cast<unsigned>(magnitude(cat.velocity.x) / (8 * kPixelsPerSecond))
                      : 0};
}

} // namespace pcat::solver
