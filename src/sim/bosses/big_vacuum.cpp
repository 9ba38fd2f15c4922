#include "sim/bosses/big_vacuum.hpp"

namespace pcat {
namespace big_vacuum {
namespace {

constexpr Box inPixels(Fixed left, Fixed top, Fixed right, Fixed bottom) {
  return {left * kPixel, top * kPixel, right * kPixel, bottom * kPixel};
}

// From its foot.
constexpr Box kMouth = inPixels(-52, -24, 16, 0);
constexpr Box kTrunk = inPixels(-24, -112, 16, -24);
constexpr Box kBag = inPixels(18, -88, 54, -36);
constexpr Box kExhaust = inPixels(16, -18, 88, 0);

constexpr Vec kBunnySize{10 * kPixel, 10 * kPixel};
constexpr Fixed kBunnySpeed = kPixel;
constexpr Fixed kHopHeight = 36 * kPixel;
constexpr Tick kHopTicks = 110;
constexpr int kMostBunnies = 12;

constexpr Vec kBiteSize{36 * kPixel, 28 * kPixel};

/// Its breath is too weak to shift a cat that stands still, but it stretches every run and jump.
constexpr Fixed kPull = 600 * kPixel / kTicksPerSecond / kTicksPerSecond;
constexpr Fixed kFastestPull = 210 * kPixel / kTicksPerSecond;

bool isAttacking(const Boss& boss) { return static_cast<Move>(boss.move) == Move::attack; }

bool usesHose(const Round& round, const Boss& boss) {
  return round.number > 1 && !round.marks.empty() && isAttacking(boss);
}

Vec bitePlace(const Round& round, const Boss& boss) {
  return round.marks[boss.count % round.marks.size()].box().centre();
}

void update(const Fight& fight) {
  Boss& boss = fight.boss;
  if (fight.elapsed() == kBiteAt && usesHose(fight.round, boss))
    fight.cue(BossCue::attack, bitePlace(fight.round, boss));
  if (fight.elapsed() < kBeat)
    return;
  if (isAttacking(boss) && fight.round.number > 1)
    boss.count = static_cast<std::uint8_t>((boss.count + 1) % kBeatsInPattern);
  fight.begin(Move::attack);
  fight.cue(BossCue::warn, footOf(fight.round) + Vec{kMouth.left, kMouth.centre().y});
}

Fixed hopHeightAt(Tick age) {
  const Fixed tick = age % kHopTicks;
  return 4 * kHopHeight * tick * (kHopTicks - tick) / (Fixed{kHopTicks} * kHopTicks);
}

/// One leaves its mouth on each beat, so they are evenly spaced right across the arena.
void addBunnies(const Round& round, Tick elapsed, Danger danger, Hazards& hazards) {
  const Vec start = footOf(round) + Vec{kMouth.left + kBunnySize.x, -kBunnySize.y / 2};
  for (int bunny = 0; bunny < kMostBunnies; ++bunny) {
    const Tick age = elapsed + bunny * kBeat;
    const Vec flown{kBunnySpeed * age, round.number == kRounds ? hopHeightAt(age) : 0};
    const Box box = boxAround(start - flown, kBunnySize);
    if (box.left >= round.arena.left)
      hazards.add({box, danger, static_cast<std::uint8_t>(Part::bunny)});
  }
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const auto add = [&](const Box& box, Danger danger, Part part) {
    hazards.add({box, danger, static_cast<std::uint8_t>(part)});
  };
  const bool awake = isAttacking(boss) || elapsed >= kLeastWarning;
  const Danger danger = awake ? Danger::harmful : Danger::warning;
  const Vec foot = footOf(round);
  add(kMouth.moved(foot), danger, Part::body);
  add(kTrunk.moved(foot), danger, Part::body);
  add(kExhaust.moved(foot), danger, Part::exhaust);
  add(kBag.moved(foot), Danger::weakSpot, Part::bag);
  if (usesHose(round, boss))
    add(boxAround(bitePlace(round, boss), kBiteSize),
        elapsed < kBiteAt ? Danger::warning : Danger::harmful, Part::hose);
  if (spits(round))
    addBunnies(round, elapsed, danger, hazards);
}

/// The bag is soft: the ball stops in it, and the cat drops to the floor there.
void takeHit(const Fight& fight) {
  Cat& cat = fight.world.cat;
  cat.ballSpeed = std::min(cat.ballSpeed, fight.context.tuning.ball_rest_speed);
  fight.win();
}

CellPos nextWeakSpot(const Round& round, const Boss&) {
  return cellPosOf(footOf(round) + kBag.centre());
}

void pushCat(StepContext& context, const Round& round, const Boss& boss) {
  Cat& cat = context.cat;
  if (breathesIn(round) && boss.count >= kFirstBeatOfBreath && cat.form == Form::walk &&
      round.arena.overlaps(context.boxInLevel()) && cat.velocity.x < kFastestPull)
    cat.velocity.x += kPull;
}

} // namespace
} // namespace big_vacuum

extern const BossRules kBigVacuumRules{.update = big_vacuum::update,
                                       .addHazards = big_vacuum::addHazards,
                                       .takeHit = big_vacuum::takeHit,
                                       .nextWeakSpot = big_vacuum::nextWeakSpot,
                                       .pushCat = big_vacuum::pushCat};

} // namespace pcat
