#pragma once

// The Moon turns over in its sleep, to a steady beat, and gravity turns with it. The round's cell
// is where its nose waits, and a pat on that wins. From the second round, a star shoots from each
// mark on every beat. In the third, the Moon's shadow follows the cat across the arena.

#include "sim/bosses/fight.hpp"

namespace pcat::moon {

/// What its hazards look like.
enum class Part : std::uint8_t { nose, star, shadow };

/// It rocks for this long before each turn.
constexpr Tick kRockTicks = 3 * kTicksPerSecond / 4;

/// From one turn to the next. Each is one move of the boss.
constexpr Tick beatOf(const Round& round) { return (6 - round.number) * kTicksPerSecond / 2; }

} // namespace pcat::moon
