#pragma once

// Two corrections on top of the mover, for near misses that a player would call hits.

#include "pcat/mover.hpp"

namespace pcat {

/// For a rising box that has met a ceiling: steps up to `limit` aside, if that clears the corner,
/// and rises the remaining `dy`. It never steps against `heading`. Says whether it did.
bool roundCorner(const Ground& ground, Path& path, Fixed dy, Fixed limit, int heading);

/// For a box that presses against a wall on `side`: `dy`, shortened if it would skip right past
/// an opening in that wall. So getting in never depends on a sub-pixel.
Fixed stopAtOpening(const Ground& ground, const Box& box, Fixed dy, int side);

} // namespace pcat
