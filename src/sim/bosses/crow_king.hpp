#pragma once

// The king of the crows hunts a cat that goes from left to right. In round 1 he swoops at it, and
// in round 2 he throws quills. In round 3 he does both by turns, while his flock closes in from
// behind. The marks are his perches: near the first he lands, out of breath, and the cat has to
// bounce on him at each in turn.

#include "sim/bosses/fight.hpp"

namespace pcat::crow_king {

enum class Move : std::uint8_t { hunt, land, sit };

enum class Part : std::uint8_t { body, swoopLane, quill, quillTarget, flock };

// One hunt: he flies ahead of the cat, takes aim, and strikes.
constexpr Tick kAimsAt = 100;
constexpr Tick kStrikesAt = 184;
constexpr Tick kHuntTicks = 288;

constexpr Tick kLandingTicks = 56;

/// Whether this hunt ends in a swoop. If not, he throws quills.
constexpr bool swoops(const Round& round, const Boss& boss) {
  return round.number == 1 || (round.number == kRounds && boss.count % 2 == 0);
}

/// The perch for the next hit or, when all are used, the last one.
CellPos perchOf(const Round& round, const Boss& boss);

} // namespace pcat::crow_king
