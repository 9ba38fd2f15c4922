#include "sim/bosses/smoke.hpp"

namespace pcat {
namespace smoke {
namespace {

constexpr Fixed kPixelPerSecond = kPixel / kTicksPerSecond;
constexpr std::array<Fixed, kRounds> kRiseSpeeds{18 * kPixelPerSecond, 22 * kPixelPerSecond,
                                                 32 * kPixelPerSecond};

/// A cat that is further ahead than this makes it hurry, which keeps its face on the screen.
constexpr Fixed kPatientLead = 9 * kTile / 2;

/// It attacks a mark that is this near ahead of the cat.
constexpr Vec kSight{7 * kTile, 5 * kTile};

constexpr Fixed kFistWidth = 3 * kTile / 2;

/// At first it only shows itself, and neither hurts nor attacks.
bool isWaking(const Boss& boss, Tick elapsed) { return boss.target == Vec{} && elapsed < kWindUp; }

void rise(const Fight& fight) {
  const Fixed surface = surfaceOf(fight.boss.position);
  const Fixed tooFar = std::max<Fixed>(surface - fight.cat().bottom - kPatientLead, 0);
  const Fixed speed = kRiseSpeeds[fight.round.number - 1] + tooFar / kTicksPerSecond;
  fight.boss.position.y -= std::min(speed, surface - fight.round.arena.top);
}

Move nextAttack(const Fight& fight) {
  const bool ring = fight.round.number == 2 || (fight.round.number == 3 && fight.boss.count == 1);
  return ring ? Move::blowRing : Move::punch;
}

void lookForMark(const Fight& fight) {
  for (const CellPos mark : fight.round.marks) {
    const Vec place = mark.box().centre();
    const Vec away = place - fight.cat().centre();
    const Fixed ahead = away.x * fight.context.cat.facing;
    if (place == fight.boss.target || ahead < 0 || ahead > kSight.x || magnitude(away.y) > kSight.y)
      continue;
    fight.begin(nextAttack(fight));
    fight.boss.target = place;
    fight.boss.count = fight.boss.count == 0 ? 1 : 0;
    return fight.cue(BossCue::warn, {place.x, surfaceOf(fight.boss.position)});
  }
}

void update(const Fight& fight) {
  if (fight.cat().bottom <= fight.round.arena.top)
    return fight.win();
  rise(fight);
  if (isWaking(fight.boss, fight.elapsed()))
    return;
  if (static_cast<Move>(fight.boss.move) == Move::rise)
    lookForMark(fight);
  else if (fight.elapsed() == kWindUp)
    fight.cue(BossCue::attack, fight.boss.target);
  else if (fight.elapsed() == kAttackOver)
    fight.begin(Move::rise);
}

/// While it is only a warning, it shows all that it is going to cover.
Box fistOf(const Boss& boss, Tick elapsed) {
  const Fixed surface = surfaceOf(boss.position);
  const Fixed reach = std::max<Fixed>(surface - boss.target.y, 0);
  const Tick out = elapsed < kWindUp ? kThrust : std::min(elapsed - kWindUp, kThrust);
  return {boss.target.x - kFistWidth / 2, surface - reach * out / kThrust,
          boss.target.x + kFistWidth / 2, surface + kTile};
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const auto add = [&](const Box& box, Danger danger, Part part) {
    hazards.add({box, danger, static_cast<std::uint8_t>(part)});
  };
  const auto move = static_cast<Move>(boss.move);
  const Danger danger = elapsed < kWindUp ? Danger::warning : Danger::harmful;
  add(bodyOf(round, surfaceOf(boss.position)),
      isWaking(boss, elapsed) ? Danger::warning : Danger::harmful, Part::body);
  if (move == Move::punch)
    add(fistOf(boss, elapsed), danger, Part::fist);
  if (move == Move::blowRing)
    for (const int side : {-1, 1})
      add(boxAround(boss.target + Vec{0, side * (kRingHole + kRingRim.y) / 2}, kRingRim), danger,
          Part::ring);
}

} // namespace

Box bodyOf(const Round& round, Fixed surface) {
  constexpr Fixed kSpread = 12 * kTile;
  return {round.arena.left - kSpread, surface, round.arena.right + kSpread,
          round.arena.bottom + kSpread};
}

} // namespace smoke

extern const BossRules kSmokeRules{.update = smoke::update, .addHazards = smoke::addHazards};

} // namespace pcat
