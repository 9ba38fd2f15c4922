#pragma once

// The big vacuum stands on the floor of its `X` and faces left. Only the dust bag on its back is
// soft, so the ball has to be banked round it. It attacks to a steady beat:
//
//   round 1  it spits dust bunnies along the floor
//   round 2  it breathes in, which drags the cat, and its hose bites at each mark in turn
//   round 3  the bunnies hop, and the hose bites too

#include "sim/bosses/fight.hpp"

namespace pcat::big_vacuum {

/// Each lasts one beat.
enum class Move : std::uint8_t { wake, attack };

enum class Part : std::uint8_t { body, bag, exhaust, bunny, hose };

constexpr Tick kBeat = 144;
constexpr int kBeatsInPattern = 4;

/// The hose shows where it will bite from the start of a beat, and bites at this tick of it.
constexpr Tick kBiteAt = 96;

/// It breathes in from this beat to the end of the pattern.
constexpr int kFirstBeatOfBreath = 2;

constexpr bool spits(const Round& round) { return round.number != 2; }
constexpr bool breathesIn(const Round& round) { return round.number == 2; }

/// The middle of the floor under it.
constexpr Vec footOf(const Round& round) {
  return {round.cell.box().centre().x, round.cell.box().bottom};
}

} // namespace pcat::big_vacuum
