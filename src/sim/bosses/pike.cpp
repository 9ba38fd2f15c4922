#include "sim/bosses/pike.hpp"

namespace pcat {
namespace pike {
namespace {

static_assert(kAimTime >= kLeastWarning);

constexpr Fixed kSwimSpeed = 5 * kPixel;
constexpr Fixed kGirth = 22 * kPixel;

/// It takes aim when the cat is this near to where it will come up.
constexpr Fixed kBurstRange = 8 * kTile;
constexpr Fixed kLeapRange = 13 * kTile;
constexpr Fixed kStuckRange = 13 * kTile;

constexpr Tick kBurstTime = 84;
constexpr Fixed kBurstHeight = 6 * kTile;

// In hundredths of a degree. A leap begins and ends with all of it under water.
constexpr int kLeapFrom = -3500;
constexpr int kLeapTo = 21500;
constexpr int kLeapStep = 170;

/// A little faster than the cat runs, so only ice keeps the cat ahead.
constexpr Fixed kPloughSpeed = 156 * kPixel / kTicksPerSecond;
constexpr Fixed kFurthestBehind = 9 * kTile;
constexpr Fixed kJawsWidth = 2 * kTile;

constexpr Fixed kStuckHeight = 3 * kTile;

/// A round with no marks has one at its `X`.
CellPos markOf(const Round& round, std::size_t number) {
  return round.marks.empty() ? round.cell : round.marks[std::min(number, round.marks.size() - 1)];
}

CellPos lastMark(const Round& round) { return markOf(round, round.marks.size()); }

bool isAtLastMark(const Round& round, const Boss& boss) {
  return boss.count + 1U >= round.marks.size() || boss.count == UINT8_MAX;
}

Vec surfaceAt(const Round& round, CellPos mark) {
  return {mark.box().centre().x, surfaceOf(round)};
}

/// Breaks the thin ice round a point of the surface, and up to `rows` above it.
void breakIce(const Fight& fight, Fixed x, int rows) {
  for (int row = 1; row <= rows; ++row)
    for (const int side : {-1, 0, 1})
      fight.breakBlock({cellOf(x) + side, fight.round.cell.row - row});
}

void aim(const Fight& fight, Move move) {
  fight.begin(move);
  fight.cue(BossCue::warn, fight.boss.target);
}

void swimTo(const Fight& fight, Fixed x) {
  Boss& boss = fight.boss;
  if (x != boss.position.x)
    boss.facing = static_cast<std::int8_t>(sign(x - boss.position.x));
  boss.position = {approach(boss.position.x, x, kSwimSpeed),
                   approach(boss.position.y, surfaceOf(fight.round) + kDepth, 2 * kPixel)};
}

void lurk(const Fight& fight) {
  const Round& round = fight.round;
  Boss& boss = fight.boss;
  const Fixed cat = fight.cat().centre().x;
  if (round.number == kRounds && cat < lastMark(round).box().left - 2 * kStuckRange) {
    boss.target = {cat - kFurthestBehind, surfaceOf(round)};
    return aim(fight, Move::aimPlough);
  }

  const bool last = round.number == kRounds || isAtLastMark(round, boss);
  boss.target = surfaceAt(round, last ? lastMark(round) : markOf(round, boss.count));
  swimTo(fight, boss.target.x);
  const Fixed ahead = boss.target.x - cat;
  if (last) {
    if (ahead < kStuckRange)
      aim(fight, Move::aimStuck);
  } else if (ahead < 0) {
    ++boss.count;
  } else if (ahead < (round.number == 1 ? kBurstRange : kLeapRange)) {
    aim(fight, round.number == 1 ? Move::aimBurst : Move::aimLeap);
  }
}

/// Gets into place under `x`, and strikes there when the warning is over.
void prepare(const Fight& fight, Fixed x, Move strike) {
  swimTo(fight, x);
  if (fight.elapsed() < kAimTime)
    return;
  fight.boss.position = {x, surfaceOf(fight.round) + kLength / 2};
  fight.begin(strike);
  fight.cue(BossCue::attack, {x, surfaceOf(fight.round)});
  breakIce(fight, x, strike == Move::burst ? 5 : 1);
}

void goOn(const Fight& fight) {
  ++fight.boss.count;
  fight.begin(Move::lurk);
}

void burst(const Fight& fight) {
  const Fixed gone = fight.elapsed();
  const Fixed height = 4 * kBurstHeight * gone * (kBurstTime - gone) / kBurstTime / kBurstTime;
  fight.boss.position.y = surfaceOf(fight.round) + kLength / 2 - height;
  if (gone == kBurstTime)
    goOn(fight);
}

void leap(const Fight& fight) {
  Boss& boss = fight.boss;
  const int angle = kLeapFrom + kLeapStep * static_cast<int>(fight.elapsed());
  boss.position = boss.target + directionAt((angle + 36000) % 36000) * kLeapRadius / kUnit;
  // Its nose comes down well before its middle does.
  constexpr int kNoseDown = 13500;
  if (angle >= kNoseDown && angle < kNoseDown + kLeapStep) {
    breakIce(fight, boss.target.x - kLeapRadius, 1);
    fight.cue(BossCue::attack, boss.target - Vec{kLeapRadius, 0});
  }
  if (angle >= kLeapTo)
    goOn(fight);
}

/// `target` is where its jaws meet the surface.
void plough(const Fight& fight) {
  Boss& boss = fight.boss;
  const Fixed cat = fight.cat().centre().x;
  const int column = cellOf(boss.target.x);
  boss.target.x = std::max(boss.target.x + kPloughSpeed, cat - kFurthestBehind);
  boss.position = {boss.target.x, approach(boss.position.y, surfaceOf(fight.round), 2 * kPixel)};
  if (cellOf(boss.target.x) != column)
    breakIce(fight, boss.target.x, 4);
  const bool overtook = cat < boss.target.x - 4 * kTile;
  if (overtook || cat > lastMark(fight.round).box().left - kStuckRange)
    fight.begin(Move::lurk);
}

void update(const Fight& fight) {
  Boss& boss = fight.boss;
  switch (moveOf(boss)) {
  case Move::lurk:
    return lurk(fight);
  case Move::aimBurst:
    return prepare(fight, boss.target.x, Move::burst);
  case Move::burst:
    return burst(fight);
  case Move::aimLeap:
    return prepare(fight, boss.target.x + kLeapRadius, Move::leap);
  case Move::leap:
    return leap(fight);
  case Move::aimPlough:
    boss.target.x = std::max(boss.target.x, fight.cat().centre().x - kFurthestBehind);
    return prepare(fight, boss.target.x, Move::plough);
  case Move::plough:
    return plough(fight);
  case Move::aimStuck:
    return prepare(fight, boss.target.x, Move::stuck);
  case Move::stuck:
    boss.position.y =
        approach(boss.position.y, boss.target.y + kLength / 2 - kStuckHeight, 3 * kPixel);
    return;
  }
}

void addHazards(const Round& round, const Boss& boss, Tick, Hazards& hazards) {
  const Fixed surface = surfaceOf(round);
  const auto add = [&](const Box& box, Danger danger, pike::Look look) {
    hazards.add({box, danger, static_cast<std::uint8_t>(look)});
  };
  const auto column = [&](Fixed x, Fixed width, Fixed height) {
    return Box{x - width / 2, surface - height, x + width / 2, surface + kPixel};
  };
  const auto warn = [&](Fixed x, Fixed height) {
    add(column(x, kGirth, height), Danger::warning, pike::Look::bubbles);
  };
  const Fixed noseHeight = std::max<Fixed>(surface + kLength / 2 - boss.position.y, 0);

  switch (moveOf(boss)) {
  case Move::lurk:
    return;
  case Move::aimBurst:
    return warn(boss.target.x, kBurstHeight);
  case Move::burst:
    return add(column(boss.target.x, kGirth, noseHeight), Danger::harmful, pike::Look::body);
  case Move::aimLeap:
    warn(boss.target.x + kLeapRadius, 3 * kTile);
    return warn(boss.target.x - kLeapRadius, 3 * kTile);
  case Move::leap: {
    // The sides of a 5-12-13 triangle turn its middle into its head and its tail. What is
    // still deep under water does no harm.
    const Vec arm = boss.position - boss.target;
    const Vec across{arm.y, -arm.x};
    for (const Vec part : {(arm * 12 + across * 5) / 13, arm, (arm * 12 - across * 5) / 13})
      if (const Box box = boxAround(boss.target + part, {kGirth, kGirth});
          box.top < surface + kTile)
        add(box, Danger::harmful, pike::Look::body);
    return;
  }
  case Move::aimPlough:
    return warn(boss.target.x, kLength / 2);
  case Move::plough:
    return add(column(boss.target.x, kJawsWidth, noseHeight), Danger::harmful, pike::Look::body);
  case Move::aimStuck:
    return warn(boss.target.x, kStuckHeight);
  case Move::stuck:
    return add(column(boss.target.x, 2 * kTile, noseHeight), Danger::weakSpot, pike::Look::nose);
  }
}

void takeHit(const Fight& fight) { fight.win(); }

CellPos nextWeakSpot(const Round& round, const Boss&) {
  return {lastMark(round).column, round.cell.row - 4};
}

} // namespace
} // namespace pike

extern const BossRules kPikeRules{.update = pike::update,
                                  .addHazards = pike::addHazards,
                                  .takeHit = pike::takeHit,
                                  .nextWeakSpot = pike::nextWeakSpot};

} // namespace pcat
