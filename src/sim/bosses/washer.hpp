#pragma once

// The washing machine goes through its programme.
//
// In the wash and the rinse it floats ahead of the cat, first at its `X` and then at each mark. It
// blows bubbles in the wash, and squirts at the cat in the rinse. Running into it knocks it on to
// the next mark, and off the last one.
//
// In the spin it chases the cat on a wave of suds, while wet laundry falls past every mark but the
// last. That one is its plug.

#include "sim/bosses/fight.hpp"

namespace pcat::washer {

enum class Move : std::uint8_t { wake, hop, blow, aim, squirt, rest, spin };
enum class Part : std::uint8_t { body, bubble, jet, suds, laundry, plug };

constexpr int kWash = 1;
constexpr int kSpin = 3;

constexpr Vec kSize{5 * kTile, 6 * kTile};

constexpr Tick kWakeTicks = kTicksPerSecond;
constexpr Tick kHopTicks = kTicksPerSecond / 2;
constexpr Tick kAimTicks = 2 * kTicksPerSecond / 3;
constexpr Tick kTicksBetweenBubbles = 2 * kTicksPerSecond / 3;

inline Move moveOf(const Boss& boss) { return static_cast<Move>(boss.move); }

/// The cell of the spin's plug.
CellPos plugOf(const Round& round);

} // namespace pcat::washer
