#pragma once

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

// What the garden's props share. Each file of this folder paints one family of them.

namespace pcat::view::garden {

// They are softer than the ground's colours, so that nobody takes a prop for a platform.
constexpr Colour kLeaf = rgb(0x6fb56b);
constexpr Colour kDarkLeaf = rgb(0x4f9a63);
constexpr Colour kLightLeaf = rgb(0x9bd07c);
constexpr Colour kTimber = rgb(0xa98259);
constexpr Colour kDarkTimber = rgb(0x82624a);
constexpr Colour kStonework = rgb(0xc3c8c0);
constexpr Colour kTerracotta = rgb(0xd98a62);
constexpr Colour kPaint = rgb(0xf6f3e4);
constexpr Colour kPetal = rgb(0xf59ab5);

/// Until the result goes out of scope, draw from the middle of the prop's foot. The picture is
/// `height` tall in its own units, and is scaled to fit the prop.
[[nodiscard]] inline Canvas::Local standUp(const PropScene& prop, double height) {
  return {prop.canvas, {prop.width / 2, prop.height}, prop.height / height};
}

/// From -1 to 1: the breeze at this prop. Parts with different numbers are a little out of step.
inline double breeze(const PropScene& prop, int part = 0) {
  return wave(prop.scene.clock, 3.6, chance(prop.seed) + 0.13 * part);
}

/// Calls `visit(number, x)` for as many things as fit side by side, about `spacing` px apart.
template <typename Visit>
void inRow(const PropScene& prop, double spacing, Visit visit) {
  const int count = std::max(1, static_cast<int>(prop.width / spacing));
  for (int i = 0; i < count; ++i)
    visit(i, prop.width * (i + 0.5) / count);
}

/// An oval leaf that grows from `stem`.
inline void drawOvalLeaf(Canvas& canvas, Point stem, double angle, double size, Colour colour) {
  canvas.ellipse(stem + toward(angle) * (size / 2), {size / 2, size / 4.4}, colour, angle);
}

std::vector<PropArt> animalProps();
std::vector<PropArt> flowerProps();
std::vector<PropArt> glasshouseProps();
std::vector<PropArt> ornamentProps();
std::vector<PropArt> shedProps();
std::vector<PropArt> treeProps();
std::vector<PropArt> undergroundProps();
std::vector<PropArt> vegetableProps();
std::vector<PropArt> waterProps();
std::vector<PropArt> yardProps();

} // namespace pcat::view::garden
