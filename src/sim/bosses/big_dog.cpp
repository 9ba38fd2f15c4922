#include "sim/bosses/big_dog.hpp"

namespace pcat {
namespace big_dog {
namespace {

constexpr Fixed perTick(int tilesPerSecond) { return tilesPerSecond * kTile / kTicksPerSecond; }

// The cat runs at 9 tiles a second.
constexpr Fixed kRunSpeed = perTick(7);
constexpr Fixed kHurrySpeed = perTick(15);
constexpr Fixed kLungeSpeed = perTick(13);
constexpr Fixed kBarkSpeed = perTick(18);
constexpr Fixed kBurrowSpeed = perTick(26);

/// It hurries when it is further behind than this, so that it stays on the screen.
constexpr Fixed kLongestLead = 6 * kTile;
constexpr Fixed kLongestLeap = 9 * kTile;
/// The cat is safe this far beyond the last mark.
constexpr Fixed kFinish = 6 * kTile;

constexpr Vec kBodySize{52 * kPixel, 42 * kPixel};
constexpr Vec kBarkSize{8 * kPixel, 16 * kPixel};
constexpr Vec kJawsSize{34 * kPixel, kSnapHeight};
constexpr Vec kHeadSize{42 * kPixel, kPeerHeight};

constexpr bool isRunning(Move move) { return move == Move::run || move == Move::bark; }

Box standingAt(Vec position, Vec size) {
  return boxAround(pawsAt(position) - Vec{0, size.y / 2}, size);
}

/// A place on the dog's track.
struct Spot {
  Vec ground;     ///< On the straight line between two marks.
  Fixed leap = 0; ///< How high the dog is above that.
};

Spot spotAt(const Round& round, Fixed x) {
  Vec from = round.cell.box().centre();
  if (x <= from.x)
    return {{std::max(x, round.arena.left), from.y}};
  for (const CellPos mark : round.marks) {
    const Vec to = mark.box().centre();
    if (x < to.x) {
      const Fixed length = to.x - from.x;
      const Fixed gone = x - from.x;
      return {{x, from.y + (to.y - from.y) * gone / length},
              length <= kLongestLeap ? gone * (length - gone) / length : 0};
    }
    if (to.x > from.x)
      from = to;
  }
  return {from};
}

/// A run goes on until the dog has landed, so that it never winds up in mid-air.
bool isMoveOver(const Fight& fight) {
  const Move move = moveOf(fight.boss);
  const bool leaping =
      isRunning(move) && spotAt(fight.round, fight.boss.position.x).leap > kHurrySpeed;
  return fight.elapsed() >= ticksOf(move) && !leaping;
}

Move moveAfter(Move move, int round) {
  switch (move) {
  case Move::wake:
  case Move::lunge:
    return Move::run;
  case Move::run:
    return round == kBarkingRound ? Move::inhale : Move::crouch;
  case Move::crouch:
    return Move::lunge;
  case Move::inhale:
    return Move::bark;
  case Move::bark:
    return Move::inhale;
  case Move::burrow:
    return Move::rumble;
  case Move::rumble:
    return Move::snap;
  case Move::snap:
    return Move::peer;
  case Move::peer:
    break;
  }
  return Move::burrow;
}

void beginNextMove(const Fight& fight) {
  const Move move = moveAfter(moveOf(fight.boss), fight.round.number);
  fight.begin(move);
  fight.boss.target = move == Move::bark ? fight.boss.position : Vec{};
  if (move == Move::crouch || move == Move::inhale || move == Move::rumble)
    fight.cue(BossCue::warn);
  else if (move == Move::lunge || move == Move::bark || move == Move::snap)
    fight.cue(BossCue::attack);
}

void chase(const Fight& fight) {
  Boss& boss = fight.boss;
  const Fixed catX = fight.cat().centre().x;
  const Fixed lead = catX - boss.position.x;
  const Move move = moveOf(boss);
  if (isRunning(move)) {
    const Fixed speed = magnitude(lead) > kLongestLead ? kHurrySpeed : kRunSpeed;
    boss.position = onTrack(fight.round, approach(boss.position.x, catX, speed));
    if (magnitude(lead) > kTile)
      boss.facing = static_cast<std::int8_t>(sign(lead));
  } else if (move == Move::lunge) {
    boss.position = onTrack(fight.round, boss.position.x + boss.facing * kLungeSpeed);
  }
}

/// The first hole that the cat has not left behind.
Vec holeAhead(const Fight& fight) {
  for (const CellPos mark : fight.round.marks)
    if (mark.box().centre().x + 2 * kTile > fight.cat().centre().x)
      return mark.box().centre();
  return endOfTrack(fight.round);
}

void burrow(const Fight& fight) {
  Vec& position = fight.boss.position;
  const Vec hole = holeAhead(fight);
  position = {approach(position.x, hole.x, kBurrowSpeed),
              approach(position.y, hole.y, kBurrowSpeed)};
  // It stays down long enough for a cat that has bounced to get clear.
  if (position == hole && fight.elapsed() >= kLeastWarning)
    beginNextMove(fight);
}

void update(const Fight& fight) {
  if (fight.cat().left > endOfTrack(fight.round).x + kFinish)
    return fight.win();
  if (fight.round.number == kDiggingRound && moveOf(fight.boss) == Move::wake)
    fight.begin(Move::burrow);
  if (isMoveOver(fight))
    beginNextMove(fight);
  if (moveOf(fight.boss) == Move::burrow)
    burrow(fight);
  else
    chase(fight);
}

void addHazards(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const auto add = [&](Vec position, Vec size, Danger danger, Part part) {
    hazards.add({standingAt(position, size), danger, static_cast<std::uint8_t>(part)});
  };
  // A bark always goes to the right, which is the way that the cat has to go.
  constexpr Vec kToMouth{kBodySize.x / 2, 0};
  switch (moveOf(boss)) {
  case Move::wake:
    return add(boss.position, kBodySize, Danger::warning, Part::body);
  case Move::inhale:
    add(boss.position + kToMouth, kBarkSize, Danger::warning, Part::bark);
    break;
  case Move::bark:
    if (const Vec at = boss.target + kToMouth + Vec{elapsed * kBarkSpeed, 0};
        at.x < endOfTrack(round).x)
      add(at, kBarkSize, Danger::harmful, Part::bark);
    break;
  case Move::run:
  case Move::crouch:
  case Move::lunge:
    break;
  case Move::burrow:
    return;
  case Move::rumble:
    return add(boss.position, kJawsSize, Danger::warning, Part::jaws);
  case Move::snap:
    return add(boss.position, kJawsSize, Danger::harmful, Part::jaws);
  case Move::peer:
    return add(boss.position, kHeadSize, Danger::weakSpot, Part::head);
  }
  add(boss.position, kBodySize, Danger::harmful, Part::body);
}

void takeHit(const Fight& fight) {
  fight.cue(BossCue::hurt);
  fight.begin(Move::burrow);
}

} // namespace

Vec endOfTrack(const Round& round) {
  return (round.marks.empty() ? round.cell : round.marks.back()).box().centre();
}

Vec onTrack(const Round& round, Fixed x) {
  const Spot spot = spotAt(round, x);
  return spot.ground - Vec{0, spot.leap};
}

} // namespace big_dog

extern const BossRules kBigDogRules{
    .update = big_dog::update, .addHazards = big_dog::addHazards, .takeHit = big_dog::takeHit};

} // namespace pcat
