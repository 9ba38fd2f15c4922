#pragma once

#include "sim/level.hpp"
#include "sim/tuning/tuning.hpp"

namespace pcat::solver {

/// Whether a cat could be in this cell, were its gates open.
bool isPassable(const Level& level, CellPos place);

/// For each cell in reading order, a generous guess at whether a cat there could still gain height:
/// whether it is within a jump of a floor, a shaft, a spring, a lift, a creature or a pickup.
std::vector<bool> findClimbs(const Level& level, const Tuning& tuning);

} // namespace pcat::solver
