#pragma once

// The smoke fills its arena from below, and a round is won by climbing out of the top. It
// attacks each mark that the cat heads for: with a fist that
// reaches up to the mark in round 1, with a ring round it in round 2, and with each in turn in 3.

#include "sim/bosses/fight.hpp"

namespace pcat::smoke {

enum class Move : std::uint8_t { rise, punch, blowRing };
enum class Part : std::uint8_t { body, fist, ring };

// An attack is first shown, and then hurts until it is over.
constexpr Tick kWindUp = kLeastWarning;
constexpr Tick kAttackOver = kWindUp + kTicksPerSecond * 9 / 10;

/// How long a fist takes to come up.
constexpr Tick kThrust = kTicksPerSecond / 6;

constexpr Fixed kRingHole = 5 * kTile;
constexpr Vec kRingRim{5 * kTile / 4, 3 * kTile / 2};

/// It starts a little way under its `X`, and so under the arena's floor.
constexpr Fixed surfaceOf(Vec position) { return position.y + 3 * kTile; }

/// The smoke itself. It spreads past the arena's sides, so that the cat can start beside them.
Box bodyOf(const Round& round, Fixed surface);

} // namespace pcat::smoke
