#pragma once

#include "view/canvas/symbols.hpp"

// Pictures of the cat for the menus.

namespace pcat::view {

/// The cat, sitting, about `size` across. Its tail and eyes move with `seconds`.
void drawSittingCat(Canvas& canvas, Point centre, double size, double seconds, int coat = 0);

/// A wipe between screens: ink all over, but for a hole like a cat's head. At an `openness` of 0
/// the hole is shut, and at 1 it clears the screen.
void drawIris(Canvas& canvas, Point centre, double openness);

} // namespace pcat::view
