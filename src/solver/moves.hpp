#pragma once

#include "sim/input.hpp"
#include "sim/world.hpp"

namespace pcat::solver {

constexpr Tick kTicksPerMove = 8;

/// A ball is tried at every fifth degree. Each further round tries the angles between, and then
/// weaker shots.
constexpr int kAimingRounds = 15;

/// Fills `moves` with the inputs that are worth holding next.
void listMoves(const World& world, const Level& level, const Tuning& tuning, int round,
               std::vector<Input>& moves);

} // namespace pcat::solver
