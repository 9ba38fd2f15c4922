#include "sim/bosses/moon_face.hpp"

namespace pcat::moon {
namespace {

constexpr Vec kNoseSize{28 * kPixel, 28 * kPixel};
constexpr Vec kStarSize{10 * kPixel, 10 * kPixel};

// Speeds are for one tick.
constexpr Fixed kStarSpeed = 150 * kPixel / kTicksPerSecond;
constexpr Fixed kShadowSpeed = 84 * kPixel / kTicksPerSecond;

/// The shadow sets out from this far behind the arena, and stops as far short of the nose.
constexpr Fixed kShadowGap = 8 * kTile;

constexpr Tick kTwinkleTicks = 3 * kTicksPerSecond / 5;
static_assert(kTwinkleTicks >= kLeastWarning);

/// In the last round `Boss::count` counts the turns, which tell how far the shadow has come.
constexpr int kMostTurns = 255;

void update(const Fight& fight) {
  const Tick beat = beatOf(fight.round);
  if (fight.elapsed() == beat - kRockTicks)
    fight.cue(BossCue::warn, fight.cat().centre());
  if (fight.elapsed() < beat)
    return;
  fight.world.gravityTurned = !fight.world.gravityTurned;
  if (fight.round.number == kRounds && fight.boss.count < kMostTurns)
    ++fight.boss.count;
  fight.begin(0);
  fight.cue(BossCue::attack, fight.cat().centre());
}

void add(Hazards& hazards, const Box& box, Danger danger, Part part) {
  if (!hazards.full())
    hazards.add({box, danger, static_cast<std::uint8_t>(part)});
}

void addShadow(const Round& round, Tick sinceStart, Hazards& hazards) {
  const Fixed start = round.arena.left - kShadowGap;
  const Fixed stop = std::max(round.cell.box().left - kShadowGap, start);
  const Fixed front = std::min(start + sinceStart * kShadowSpeed, stop);
  add(hazards, {start - kTile, round.arena.top, front, round.arena.bottom},
      sinceStart < kTwinkleTicks ? Danger::warning : Danger::harmful, Part::shadow);
}

void addStars(const Round& round, Tick elapsed, Hazards& hazards) {
  const Fixed flown = std::max(elapsed - kTwinkleTicks, 0) * kStarSpeed;
  for (const CellPos mark : round.marks)
    if (const Vec centre = mark.box().centre() - Vec{flown, 0}; centre.x > round.arena.left)
      add(hazards, boxAround(centre, kStarSize),
          elapsed < kTwinkleTicks ? Danger::warning : Danger::harmful, Part::star);
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  add(hazards, boxAround(boss.position, kNoseSize), Danger::weakSpot, Part::nose);
  if (round.number == kRounds)
    addShadow(round, boss.count * beatOf(round) + elapsed, hazards);
  if (round.number > 1)
    addStars(round, elapsed, hazards);
}

/// Once gravity has stopped turning, the arena cannot be crossed again. So from now on the cat
/// comes back at the first checkpoint past the nose.
void takeHit(const Fight& fight) {
  std::optional<CellPos> next;
  for (const CellPos checkpoint : fight.context.level.checkpoints())
    if (checkpoint.column > fight.round.cell.column && (!next || checkpoint.column < next->column))
      next = checkpoint;
  fight.world.checkpoint = next.value_or(fight.world.checkpoint);
  fight.win();
}

CellPos nextWeakSpot(const Round& round, const Boss&) { return round.cell; }

} // namespace
} // namespace pcat::moon

namespace pcat {

extern const BossRules kMoonFaceRules{.update = moon::update,
                                      .addHazards = moon::addHazards,
                                      .takeHit = moon::takeHit,
                                      .nextWeakSpot = moon::nextWeakSpot};

} // namespace pcat
