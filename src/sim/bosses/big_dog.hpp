#pragma once

// The dog next door. In round 1 it chases the cat and lunges, in round 2 it digs, and in round 3 it
// chases again and sends barks along the ground. A round is won by getting past its last mark.
//
// In a chase the `X` and the marks are the places that its paws pass through. Where it digs, the
// marks are its holes.

#include "sim/bosses/fight.hpp"

namespace pcat::big_dog {

constexpr int kLungingRound = 1;
constexpr int kDiggingRound = 2;
constexpr int kBarkingRound = 3;

enum class Move : std::uint8_t {
  wake,
  run,
  crouch, ///< Before a lunge.
  lunge,
  inhale, ///< Before a bark.
  bark,   ///< It runs on, behind the bark.
  burrow,
  rumble, ///< Before a snap.
  snap,
  peer, ///< Its head is out of the hole, and the cat can bounce on it.
};

/// What a hazard is.
enum class Part : std::uint8_t { body, bark, jaws, head };

/// How far its jaws reach above a hole, and then the top of its head.
constexpr Fixed kSnapHeight = 6 * kTile;
constexpr Fixed kPeerHeight = 2 * kTile;

/// How long a move lasts. A burrow ends at its hole, and a run only once the dog has landed.
constexpr Tick ticksOf(Move move) {
  constexpr Tick kTenth = kTicksPerSecond / 10;
  switch (move) {
  case Move::crouch:
  case Move::lunge:
  case Move::snap:
    return 5 * kTenth;
  case Move::inhale:
  case Move::rumble:
    return 6 * kTenth;
  case Move::wake:
    return 11 * kTenth;
  case Move::run:
  case Move::peer:
    return 16 * kTenth;
  case Move::bark:
  case Move::burrow:
    break;
  }
  return 20 * kTenth;
}

constexpr Move moveOf(const Boss& boss) { return static_cast<Move>(boss.move); }

/// Its position is that of a cell's centre, so the ground is half a tile lower.
constexpr Vec pawsAt(Vec position) { return position + Vec{0, kTile / 2}; }

/// The last place that it can get to.
Vec endOfTrack(const Round& round);

/// Its position when it has come as far as `x`. It leaps between marks that are close together.
Vec onTrack(const Round& round, Fixed x);

} // namespace pcat::big_dog
