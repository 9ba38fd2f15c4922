#pragma once

#include "view/scene/scene.hpp"

// What the collision view is drawn with. All of it has hard edges and lies on whole screen pixels.

namespace pcat::view {

constexpr Colour kSolidGrey{128, 128, 128};
constexpr Colour kHarmful = rgb(0xff4040);
constexpr Colour kHelpful = rgb(0x30a0ff);

/// A line of one pixel round the inside of a box.
void drawBoxFrame(const Scene& scene, const Box& box, Colour colour);

/// Fills the ellipse inside a rectangle of the screen.
void drawDisc(Canvas& canvas, const Rect& box, Colour colour);

/// A one-way platform has no thickness, so it shows as a thin strip inside the side of `box` that
/// is stood on.
void drawOneWayStrip(const Scene& scene, const Box& box, Frame frame);

/// The shape of a solid tile, unless it has vanished.
void drawSolidShape(const Scene& scene, CellPos place);

// The part of a cell in which the cat touches what is there.
void drawHarmfulBox(const Scene& scene, CellPos place);
void drawHelpfulBox(const Scene& scene, CellPos place);

} // namespace pcat::view
