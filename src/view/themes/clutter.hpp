#pragma once

#include "view/scene/scene.hpp"

// Helps a theme to place its plants, windows and other props.

namespace pcat::view {

/// How far a plant at `x` px across the top of a block leans: in the wind, and away from the cat.
double leanOf(const Scene& scene, CellPos place, double x);

/// A few blades of grass that grow from `root`.
void drawTuft(Canvas& canvas, Point root, double height, double lean, Colour colour);

/// Whether the cells in and round `place` are all plain blocks.
bool isBuried(const Level& level, CellPos place);

/// Whether a prop on the block at `place` has `rows` of air, and floor on both sides.
bool hasRoom(const Level& level, CellPos place, int rows);

/// Whether the cell `rows` below `place` (or above, if negative) is a plain block.
bool hasBlock(const Level& level, CellPos place, int rows);

/// Whether to hang something large on the wall round `place`: one of a few such spots in a room,
/// at the height of a window.
bool isWallSpot(const Scene& scene, CellPos place);

} // namespace pcat::view
