#pragma once

#include "sim/level.hpp"

namespace pcat {

struct StepContext;

/// A pair of pipes in endless mode. Like an actor, it is worked out from its number when needed,
/// so the pair that leaves on the left is the one that enters on the right, and none is stored.
struct PipePair {
  Box upper;
  Box lower;
};

/// An empty sky that the cat flaps across for as long as it can.
Level endlessLevel(std::uint32_t seed);

/// Pairs count from 0. Gaps narrow and stray further as the number rises, but never past what a
/// cat with this tuning can fly.
PipePair pipePair(const Level& level, const Tuning& tuning, int number);

/// How many pairs lie wholly left of `x`, which is also the number of the next one.
int pipesBefore(Fixed x);

/// Lets the next pair hurt the cat, and scores it once it is passed.
void passPipes(StepContext& context);

} // namespace pcat
