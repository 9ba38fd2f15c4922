#pragma once

#include "view/scene/scene.hpp"

// The cat's home, which is on the horizon of each world, and nearer each time.

namespace pcat::view {

constexpr Colour kHomeLight = rgb(0xffd98a);

/// The round attic window, lit from within.
void drawHomeWindow(Canvas& canvas, Point centre, double radius, Colour frame);

/// Where that window is in a house of size 1, from the middle of its foot.
constexpr Point kHomeWindow{0, -0.76};
constexpr double kHomeWindowRadius = 0.075;

/// The tall house, `height` from its foot to its ridge, in shades of one colour.
void drawHome(Canvas& canvas, Point foot, double height, Colour colour);

/// The red cushion that the cat longs for, from the middle of its foot.
void drawCushion(Canvas& canvas, Point foot, double width);

} // namespace pcat::view
