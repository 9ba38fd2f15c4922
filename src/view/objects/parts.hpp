#pragma once

#include "view/scene/scene.hpp"

// What the pictures of several mechanics share. Points are in px from the corner of a cell.

namespace pcat::view {

/// A number from 0 to 1 that keeps neighbours from moving in step.
double phaseOf(CellPos place);

/// The centre of something that floats in its cell.
Point bobbing(const Scene& scene, CellPos place);

/// The next cell in the direction that gravity pulls there.
CellPos cellUnder(const Level& level, CellPos place);

/// How far below its cell's top a post must reach to meet a slope under it.
double footingOf(const Level& level, CellPos place);

/// Marks the corners of a block that has vanished.
void drawCornerMarks(Canvas& canvas, Colour colour);

/// The shape that tells one of `kDropColours` from the others without its colour.
void drawColourMark(Canvas& canvas, int colour, Point centre, double size, Colour paint);

/// The line along which an actor moves, `width` px wide.
void drawRouteLine(const Scene& scene, const Actor& actor, double width, double opacity);

} // namespace pcat::view
