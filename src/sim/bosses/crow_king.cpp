#include "sim/bosses/crow_king.hpp"

namespace pcat {
namespace crow_king {

CellPos perchOf(const Round& round, const Boss& boss) {
  if (round.marks.empty())
    return round.cell;
  return round.marks[std::min<std::size_t>(boss.hits, round.marks.size() - 1)];
}

namespace {

// Where he flies to before each attack, from the cat's place. Both are on the screen.
constexpr Vec kSwoopStation{12 * kTile, -5 * kTile};
constexpr Vec kThrowStation{14 * kTile, -6 * kTile};

constexpr Vec kSwoopingSize{30 * kPixel, 14 * kPixel};
constexpr Vec kSittingSize{28 * kPixel, 24 * kPixel};
constexpr Fixed kSwoopSpeed = 300 * kPixel / kTicksPerSecond;

// One quill is for a cat that stands still, and the last for one that runs straight on.
constexpr int kQuills = 3;
constexpr Fixed kQuillSpacing = 5 * kTile;
constexpr Vec kQuillSize{7 * kPixel, 7 * kPixel};
constexpr Tick kQuillTicksToTarget = 48;

constexpr Fixed kFlockSpeed = 112 * kPixel / kTicksPerSecond;
constexpr Fixed kFlockStartsBehind = 6 * kTile;
constexpr Fixed kFlockDepth = 20 * kTile;

/// He lands, and the flock gives up, when the cat is this near to his perch.
constexpr Fixed kLandingDistance = 11 * kTile;

Move moveOf(const Boss& boss) { return static_cast<Move>(boss.move); }

/// Flies so as to be at `place` after so many more ticks, even if that place moves.
void flyTo(Boss& boss, Vec place, Tick ticksLeft) {
  boss.position = boss.position + (place - boss.position) / std::max(ticksLeft, 1);
}

Vec quillTarget(const Boss& boss, int quill) { return boss.target + Vec{quill * kQuillSpacing, 0}; }

Vec quillAt(const Boss& boss, int quill, Tick elapsed) {
  const Vec way = quillTarget(boss, quill) - boss.position;
  return boss.position + way * (elapsed - kStrikesAt) / kQuillTicksToTarget;
}

/// He aims at the height at which the cat last stood, so that a jump does not lead him astray.
void stalk(const Fight& fight) {
  Boss& boss = fight.boss;
  const Vec cat = cellPosOf(fight.cat().centre()).box().centre();
  boss.target.x = cat.x;
  if (fight.context.cat.grounded || fight.elapsed() <= 1)
    boss.target.y = cat.y;
  const Vec station = swoops(fight.round, boss) ? kSwoopStation : kThrowStation;
  flyTo(boss, boss.target + station, kAimsAt - fight.elapsed());
}

/// While he takes aim he backs away as the cat comes on, so that running never cuts the warning
/// short.
void swoop(const Fight& fight) {
  Boss& boss = fight.boss;
  if (fight.elapsed() >= kStrikesAt) {
    boss.position.x -= kSwoopSpeed;
    return;
  }
  flyTo(boss, {boss.position.x, boss.target.y}, kStrikesAt - fight.elapsed());
  boss.position.x = std::max(boss.position.x, fight.cat().centre().x + kSwoopStation.x - kTile);
}

void throwQuills(const Fight& fight) {
  if (fight.elapsed() < kStrikesAt)
    return;
  for (int quill = 0; quill < kQuills; ++quill)
    fight.breakBlock(cellPosOf(quillAt(fight.boss, quill, fight.elapsed())));
}

Fixed landingLineOf(const Round& round, const Boss& boss) {
  return perchOf(round, boss).box().left - kLandingDistance;
}

void hunt(const Fight& fight) {
  if (fight.elapsed() == kHuntTicks) {
    if (fight.round.number == kRounds)
      ++fight.boss.count;
    fight.begin(Move::hunt);
  }
  const Tick elapsed = fight.elapsed();
  if (elapsed < kStrikesAt && fight.cat().right >= landingLineOf(fight.round, fight.boss)) {
    fight.boss.target = {};
    return fight.begin(Move::land);
  }
  if (elapsed == kAimsAt || elapsed == kStrikesAt)
    fight.cue(elapsed == kAimsAt ? BossCue::warn : BossCue::attack);
  if (elapsed < kAimsAt)
    stalk(fight);
  else if (swoops(fight.round, fight.boss))
    swoop(fight);
  else
    throwQuills(fight);
}

void update(const Fight& fight) {
  Boss& boss = fight.boss;
  switch (moveOf(boss)) {
  case Move::hunt:
    return hunt(fight);
  case Move::land: {
    const Box perch = perchOf(fight.round, boss).box();
    flyTo(boss, {perch.centre().x, perch.bottom - kSittingSize.y / 2},
          kLandingTicks - fight.elapsed());
    if (fight.elapsed() == kLandingTicks)
      fight.begin(Move::sit);
    return;
  }
  case Move::sit:
    return fight.begin(Move::sit); // He sits for as long as it takes, so every moment is alike.
  }
}

void add(Hazards& hazards, const Box& box, Danger danger, Part part) {
  hazards.add({box, danger, static_cast<std::uint8_t>(part)});
}

void addSwoop(const Boss& boss, Tick elapsed, Hazards& hazards) {
  if (elapsed >= kStrikesAt)
    return add(hazards, boxAround(boss.position, kSwoopingSize), Danger::harmful, Part::body);
  const Box start = boxAround({boss.position.x, boss.target.y}, kSwoopingSize);
  const Box end = start.moved({-kSwoopSpeed * (kHuntTicks - kStrikesAt), 0});
  add(hazards, start.joined(end), Danger::warning, Part::swoopLane);
}

void addQuills(const Boss& boss, Tick elapsed, Hazards& hazards) {
  for (int quill = 0; quill < kQuills; ++quill) {
    if (elapsed < kStrikesAt + kQuillTicksToTarget)
      add(hazards, boxAround(quillTarget(boss, quill), kQuillSize), Danger::warning,
          Part::quillTarget);
    // Until he throws it, he holds it.
    add(hazards, boxAround(quillAt(boss, quill, std::max(elapsed, kStrikesAt)), kQuillSize),
        elapsed >= kStrikesAt ? Danger::harmful : Danger::warning, Part::quill);
  }
}

void addFlock(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const Tick ticks = boss.count * kHuntTicks + elapsed;
  const Fixed front = std::min(round.arena.left - kFlockStartsBehind + kFlockSpeed * ticks,
                               landingLineOf(round, boss));
  add(hazards, {front - kFlockDepth, round.arena.top, front, round.arena.bottom},
      ticks < kLeastWarning ? Danger::warning : Danger::harmful, Part::flock);
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  if (moveOf(boss) == Move::sit)
    add(hazards, boxAround(boss.position, kSittingSize), Danger::weakSpot, Part::body);
  if (moveOf(boss) != Move::hunt)
    return;
  if (round.number == kRounds)
    addFlock(round, boss, elapsed, hazards);
  if (elapsed < kAimsAt)
    return;
  if (swoops(round, boss))
    addSwoop(boss, elapsed, hazards);
  else
    addQuills(boss, elapsed, hazards);
}

void takeHit(const Fight& fight) {
  if (++fight.boss.hits >= fight.round.marks.size())
    return fight.win();
  fight.cue(BossCue::hurt);
  fight.begin(Move::land);
}

} // namespace
} // namespace crow_king

extern const BossRules kCrowKingRules{.update = crow_king::update,
                                      .addHazards = crow_king::addHazards,
                                      .takeHit = crow_king::takeHit,
                                      .nextWeakSpot = crow_king::perchOf};

} // namespace pcat
