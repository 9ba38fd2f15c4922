#pragma once

#include "view/canvas/canvas.hpp"

// Small pictures that levels and menus share. Each is centred, and about `size` across.

namespace pcat::view {

constexpr Colour kFishColour = rgb(0xffb238);

/// A fish that is yet to be found is best drawn in a faded colour.
void drawFish(Canvas& canvas, Point centre, double size, Colour colour = kFishColour);
void drawPaw(Canvas& canvas, Point centre, double size, Colour colour);
void drawStar(Canvas& canvas, Point centre, double size, Colour colour, int points = 5);
void drawHeart(Canvas& canvas, Point centre, double size, Colour colour);

} // namespace pcat::view
