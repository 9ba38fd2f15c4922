#pragma once

// What the props of the chimneys are put together from.

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

namespace pcat::view::chimneys {

/// A colour as it is seen through the town's smog, which sets a prop back from the play.
constexpr Colour hazy(Colour own) { return mix(own, rgb(0xaab5a6), 0.46); }

constexpr Colour kIron = hazy(rgb(0x2c4650));
constexpr Colour kBrick = hazy(rgb(0x9a5644));
constexpr Colour kSlate = hazy(rgb(0x3d5568));
constexpr Colour kTimber = hazy(rgb(0x7d5638));
constexpr Colour kPlaster = hazy(rgb(0xfff3dc));
constexpr Colour kBrass = hazy(rgb(0xe0a838));
constexpr Colour kPaint = hazy(rgb(0x1f6b4c));
constexpr Colour kLamplight = rgb(0xffdf94);

/// Until the result goes out of scope, a picture of this size fills the prop's box.
[[nodiscard]] Canvas::Local fitted(const PropScene& prop, Point size);

/// Calls `visit(number, x)` for the middle of each bay on screen. They are about `width` px wide,
/// and fill the prop.
void forEachBay(const PropScene& prop, double width, const std::function<void(int, double)>& visit);

/// A rectangle with a round top.
void drawArch(Canvas& canvas, const Rect& rect, Colour colour);

/// An arched window with glazing bars.
void drawWindow(Canvas& canvas, const Rect& rect, Colour glass, Colour frame);

void drawWheel(Canvas& canvas, Point hub, double radius, double angle, Colour colour);

/// A zigzag of iron bars between two rails, from `from` to `to`.
void drawLattice(Canvas& canvas, Point from, Point to, double depth, Colour colour);

/// Puffs that drift up and to the left from `mouth`.
void drawSteam(const PropScene& prop, Point mouth, double size);

/// Tongues of flame that stand on `foot`.
void drawFire(const PropScene& prop, Point foot, double size);

// Each file's props.
std::vector<PropArt> streetProps();
std::vector<PropArt> millProps();
std::vector<PropArt> transportProps();
std::vector<PropArt> worksProps();
std::vector<PropArt> forgeProps();
std::vector<PropArt> hallProps();

} // namespace pcat::view::chimneys
