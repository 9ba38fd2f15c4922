#pragma once

#include "view/canvas/canvas.hpp"

// Small pictures that the levels and the menus share. Each is centred, and about `size` across.

namespace pcat::view {

constexpr Colour kFishColour = rgb(0xffb238);

/// A fish that is yet to be found is best drawn in a faded colour.
void drawFish(Canvas& canvas, Point centre, double size, Colour colour = kFishColour);
void drawPaw(Canvas& canvas, Point centre, double size, Colour colour);
void drawStar(Canvas& canvas, Point centre, double size, Colour colour, int points = 5);
void drawHeart(Canvas& canvas, Point centre, double size, Colour colour);

/// The cat, sitting. Its tail and eyes move with `seconds`.
void drawSittingCat(Canvas& canvas, Point centre, double size, double seconds);

/// A wipe between screens: ink all over, but for a hole like a cat's head. At an `openness` of 0
/// the hole is shut, and at 1 it clears the screen.
void drawIris(Canvas& canvas, Point centre, double openness);

} // namespace pcat::view
