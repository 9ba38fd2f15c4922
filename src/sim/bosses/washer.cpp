#include "sim/bosses/washer.hpp"

namespace pcat {
namespace washer {
namespace {

/// Marks past this many are left out, so that the hazards fit in their list.
constexpr std::size_t kMostMarks = 20;

constexpr Vec kBubbleSize{14 * kPixel, 14 * kPixel};
constexpr std::array<Vec, 3> kBubbleVelocities{
    {{-kPixel, kPixel / 8}, {-kPixel, -kPixel / 5}, {-kPixel, kPixel / 3}}};
constexpr Tick kBubbleCycle = kTicksBetweenBubbles * std::ssize(kBubbleVelocities);
constexpr Tick kBubbleLife = 2 * kBubbleCycle;

constexpr Tick kSquirtTicks = kTicksPerSecond / 4;
constexpr Tick kRestTicks = kTicksPerSecond / 2;
constexpr Fixed kJetWidth = 8 * kPixel;
constexpr Fixed kJetStep = 14 * kPixel; ///< Too little for a cat to slip between two boxes.
constexpr int kJetBoxes = 24;

constexpr Fixed kChaseSpeed = kPixel;
constexpr Fixed kClimbSpeed = kPixel / 3;
constexpr Fixed kFurthestBehind = 10 * kTile; ///< So that it stays on the screen.
constexpr Fixed kSudsBeforeArena = 12 * kTile;

constexpr Vec kLaundrySize{14 * kPixel, 14 * kPixel};
constexpr Fixed kLaundrySpeed = 3 * kPixel / 2;
constexpr Tick kLaundryFall = 2 * kTicksPerSecond;
constexpr Fixed kLaundryStart = 12 * kTile; ///< Above its mark.

Hazard hazardOf(const Box& box, Danger danger, Part part) {
  return {box, danger, static_cast<std::uint8_t>(part)};
}

std::size_t marksOf(const Round& round) { return std::min(round.marks.size(), kMostMarks); }

CellPos perchOf(const Round& round, const Boss& boss) {
  return boss.hits == 0 ? round.cell : round.marks[boss.hits - 1];
}

// ---- The wash and the rinse

void beginAttack(const Fight& fight) {
  fight.begin(fight.round.number == kWash ? Move::blow : Move::aim);
  fight.boss.target = fight.round.number == kWash ? Vec{} : fight.cat().centre();
  fight.cue(BossCue::warn);
}

void retreat(const Fight& fight) {
  if (fight.boss.hits == marksOf(fight.round))
    return fight.win();
  ++fight.boss.hits;
  fight.boss.target = fight.boss.position;
  fight.begin(Move::hop);
  fight.cue(BossCue::hurt);
}

/// From where it was hit, which `target` holds.
void hop(const Fight& fight) {
  Boss& boss = fight.boss;
  const Vec way = perchOf(fight.round, boss).box().centre() - boss.target;
  boss.position = boss.target + way * fight.elapsed() / kHopTicks;
  if (fight.elapsed() == kHopTicks)
    beginAttack(fight);
}

void addBubbles(const Boss& boss, Tick elapsed, Hazards& hazards) {
  for (Tick number = 0; number * kTicksBetweenBubbles <= elapsed; ++number) {
    const Tick age = elapsed - number * kTicksBetweenBubbles;
    const Vec centre = boss.position + kBubbleVelocities[number % kBubbleVelocities.size()] * age;
    if (age < kBubbleLife)
      hazards.add(hazardOf(boxAround(centre, kBubbleSize),
                           age < kLeastWarning ? Danger::warning : Danger::harmful, Part::bubble));
  }
}

/// A row of small boxes, from the machine through the place where the cat was.
void addJet(const Boss& boss, Danger danger, Hazards& hazards) {
  const Vec way = boss.target - boss.position;
  const Fixed longer = std::max({magnitude(way.x), magnitude(way.y), kPixel});
  for (int box = 1; box <= kJetBoxes; ++box) {
    const Vec centre = boss.position + way * (box * kJetStep) / longer;
    hazards.add(hazardOf(boxAround(centre, {kJetWidth, kJetWidth}), danger, Part::jet));
  }
}

// ---- The spin

void chase(const Fight& fight) {
  Boss& boss = fight.boss;
  const Vec cat = fight.cat().centre();
  if (cat.x < fight.round.arena.left - kSudsBeforeArena) { // It has fled, so the round can restart.
    boss = {.position = fight.round.cell.box().centre()};
    return;
  }
  if (fight.elapsed() == kWakeTicks)
    fight.cue(BossCue::attack);
  if (fight.elapsed() >= kWakeTicks)
    boss.position.x += kChaseSpeed;
  boss.position.x =
      std::min(std::max(boss.position.x, cat.x - kFurthestBehind), plugOf(fight.round).box().left);
  boss.position.y = approach(boss.position.y, cat.y - kTile, kClimbSpeed);
  if (fight.elapsed() == kWakeTicks + kLaundryFall)
    boss.moveBegan += kLaundryFall;
}

void beginSpin(const Fight& fight) {
  fight.boss.position = fight.cat().centre() - Vec{kFurthestBehind, kTile};
  fight.begin(Move::spin);
}

void addSpin(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const Danger danger = elapsed < kWakeTicks ? Danger::warning : Danger::harmful;
  const Box suds{round.arena.left - kSudsBeforeArena, round.arena.top, boss.position.x,
                 round.arena.bottom};
  hazards.add(hazardOf(suds, danger, Part::suds));
  hazards.add(hazardOf(boxAround(boss.position, kSize).grown(-4 * kPixel, -4 * kPixel), danger,
                       Part::body));
  hazards.add(hazardOf(plugOf(round).box().grown(kTile, 2 * kTile), Danger::weakSpot, Part::plug));
  for (std::size_t mark = 0; mark + 1 < marksOf(round); ++mark) {
    for (const Tick ahead : {0, kLaundryFall / 2}) {
      const Fixed age = (elapsed + ahead + round.marks[mark].column * 7) % kLaundryFall;
      const Vec centre =
          round.marks[mark].box().centre() + Vec{0, age * kLaundrySpeed - kLaundryStart};
      hazards.add(hazardOf(boxAround(centre, kLaundrySize),
                           age < kLeastWarning ? Danger::warning : danger, Part::laundry));
    }
  }
}

// ---- All rounds

void update(const Fight& fight) {
  const Move move = moveOf(fight.boss);
  const bool isPassed = fight.cat().left > fight.boss.position.x + kSize.x;
  if (fight.round.number != kSpin && move != Move::hop && isPassed)
    return retreat(fight);
  switch (move) {
  case Move::wake:
    if (fight.round.number == kSpin)
      beginSpin(fight);
    else if (fight.elapsed() == kWakeTicks / 2)
      beginAttack(fight);
    break;
  case Move::hop:
    return hop(fight);
  case Move::blow:
    if (fight.elapsed() == kBubbleLife + kBubbleCycle) // From here on the pattern only repeats.
      fight.boss.moveBegan += kBubbleCycle;
    break;
  case Move::aim:
    if (fight.elapsed() == kAimTicks) {
      fight.begin(Move::squirt);
      fight.cue(BossCue::attack);
    }
    break;
  case Move::squirt:
    if (fight.elapsed() == kSquirtTicks)
      fight.begin(Move::rest);
    break;
  case Move::rest:
    if (fight.elapsed() == kRestTicks)
      beginAttack(fight);
    break;
  case Move::spin:
    return chase(fight);
  }
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const Move move = moveOf(boss);
  if (move == Move::spin)
    return addSpin(round, boss, elapsed, hazards);
  if (move != Move::hop && round.number != kSpin)
    hazards.add(hazardOf(boxAround(boss.position, kSize), Danger::weakSpot, Part::body));
  if (move == Move::blow)
    addBubbles(boss, elapsed, hazards);
  else if (move == Move::aim || move == Move::squirt)
    addJet(boss, move == Move::aim ? Danger::warning : Danger::harmful, hazards);
}

/// The blow stops the cat dead, so that it has time to see where to land.
void takeHit(const Fight& fight) {
  fight.context.cat.velocity.x = 0;
  fight.context.cat.keepsMomentum = false;
  if (fight.round.number == kSpin)
    fight.win();
  else
    retreat(fight);
}

CellPos nextWeakSpot(const Round& round, const Boss& boss) {
  return round.number == kSpin ? plugOf(round) : perchOf(round, boss);
}

} // namespace

CellPos plugOf(const Round& round) { return round.marks.empty() ? round.cell : round.marks.back(); }

} // namespace washer

extern const BossRules kWasherRules{.update = washer::update,
                                    .addHazards = washer::addHazards,
                                    .takeHit = washer::takeHit,
                                    .nextWeakSpot = washer::nextWeakSpot};

} // namespace pcat
