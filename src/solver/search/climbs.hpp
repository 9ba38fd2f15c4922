#pragma once

#include "sim/level.hpp"
#include "sim/tuning/tuning.hpp"

// Rough guesses about a level's cells. They steer the search and word its failures, but they never
// decide what a cat can do.

namespace pcat::solver {

/// A solid that something can open.
constexpr bool isBarrier(Tile tile) { return isGate(tile) || tile == Tile::door; }

constexpr bool isHazard(Tile tile) {
  return tile == Tile::pipe || tile == Tile::spikesUp || tile == Tile::spikesDown ||
         tile == Tile::spikesLeft || tile == Tile::spikesRight;
}

/// Whether a cat could be in this cell, were every barrier open.
bool isPassable(const Level& level, CellPos cell);

/// Whether a cat could stand in this cell.
bool isFoothold(const Level& level, CellPos cell);

/// For each cell in reading order, a generous guess at whether a cat there could still go up:
/// whether it is within a jump of a floor, a shaft, a spring, a lift, a creature or a pickup.
std::vector<bool> findClimbs(const Level& level, const Tuning& tuning);

} // namespace pcat::solver
