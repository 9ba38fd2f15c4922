#pragma once

#include "sim/level.hpp"

namespace pcat {

constexpr int kMaxLiftWidth = 8;

/// How far a vacuum strays to either side of its glyph, in tiles.
constexpr int kPatrolReach = 8;

/// The lifts and creatures that a level's glyphs call for, each with its beat. Throws `LevelError`.
std::vector<Actor> castActors(const Level& level);

} // namespace pcat
