#pragma once

// The pike lives under the ice, and the top of its `X` is the water's surface. It lies in wait at
// each `x` in turn. In round 1 it bursts straight up there, and in round 2 it leaps over the place.
// In round 3 it ploughs along behind the cat instead. At the last `x` it gets stuck, and a bounce
// on its nose wins the round.

#include "sim/bosses/fight.hpp"

namespace pcat::pike {

enum class Move : std::uint8_t {
  lurk,     ///< Swims to its next mark, and waits for the cat.
  aimBurst, ///< Each aim is the warning of the move after it.
  burst,    ///< Straight up, and down again.
  aimLeap,
  leap, ///< Half a circle round its target, from right to left.
  aimPlough,
  plough, ///< Along the surface, with its jaws open.
  aimStuck,
  stuck,
};

enum class Look : std::uint8_t { bubbles, body, nose };

constexpr Tick kAimTime = 66;

/// From its nose to the tip of its tail. `Boss::position` is halfway along.
constexpr Fixed kLength = 7 * kTile;

constexpr Fixed kLeapRadius = 11 * kTile / 2;

/// How far under the surface it swims.
constexpr Fixed kDepth = 2 * kTile;

constexpr Fixed surfaceOf(const Round& round) { return round.cell.box().top; }
constexpr Move moveOf(const Boss& boss) { return static_cast<Move>(boss.move); }

} // namespace pcat::pike
