#pragma once

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

namespace pcat::view::pond {

/// A colour as it looks through the cold air, which keeps what is behind the play from looking
/// solid.
constexpr Colour misty(Colour colour) { return mix(colour, rgb(0x7396cc), 0.42); }

constexpr Colour kSnow = rgb(0xdbe8fa);
constexpr Colour kTimber = misty(rgb(0x5d4558));
constexpr Colour kPaint = misty(rgb(0xc9485b));
constexpr Colour kCaveWall = rgb(0x3c5c9c);
constexpr Colour kLamp = rgb(0xffd98a);

/// While the result lives, the prop's box is `size` units across and down, whatever its real size,
/// and 0,0 is the middle of its bottom edge.
[[nodiscard]] inline Canvas::Local standing(const PropScene& prop, Point size) {
  return {prop.canvas, {prop.width / 2, prop.height}, {prop.width / size.x, prop.height / size.y}};
}

/// Calls `visit(number, x)` every `spacing` px across a long prop, but only near the screen.
template <typename Visit>
void alongVisible(const PropScene& prop, double spacing, Visit visit) {
  const double screen = prop.canvas.size().width;
  const double reach = (2 * spacing + 32) * prop.scene.projection.scale();
  for (int i = 0; i * spacing < prop.width; ++i)
    if (const double x = prop.canvas.toScreen({i * spacing, 0}).x; x > -reach && x < screen + reach)
      visit(i, i * spacing);
}

/// A light, or a window that `kLamp` has been painted in, glows round this point.
inline void drawLampGlow(const PropScene& prop, Point centre, double radius) {
  prop.canvas.glow(centre, radius, faded(kLamp, 0.42 + 0.05 * wave(prop.scene.clock, 2.3)));
}

// shore.cpp: what the winter made.
void drawBlackWater(const PropScene& prop);
void drawReeds(const PropScene& prop);
void drawGreatFir(const PropScene& prop);
void drawWillow(const PropScene& prop);
void drawFrozenFalls(const PropScene& prop);
void drawIceCave(const PropScene& prop);
void drawSnowdrift(const PropScene& prop);
void drawIslet(const PropScene& prop);
void drawIceberg(const PropScene& prop);
void drawMist(const PropScene& prop);
void drawWhale(const PropScene& prop);

// finds.cpp: what is frozen in, or asleep.
void drawMammoth(const PropScene& prop);
void drawFishBones(const PropScene& prop);
void drawBurrow(const PropScene& prop);
void drawLostSkate(const PropScene& prop);
void drawAmmonite(const PropScene& prop);

// games.cpp: winter sports and the fair.
void drawTrestle(const PropScene& prop);
void drawBunting(const PropScene& prop);
void drawFairgroundLights(const PropScene& prop);
void drawGrandstand(const PropScene& prop);
void drawJudges(const PropScene& prop);
void drawSledge(const PropScene& prop);
void drawHelterSkelter(const PropScene& prop);
void drawChevrons(const PropScene& prop);
void drawWindingKey(const PropScene& prop);
void drawBigWheel(const PropScene& prop);
void drawHighStriker(const PropScene& prop);
void drawPinballTable(const PropScene& prop);
void drawAngler(const PropScene& prop);

// buildings.cpp: what stands, and what has run aground.
void drawFishingHut(const PropScene& prop);
void drawLitWindow(const PropScene& prop);
void drawSailingBoat(const PropScene& prop);
void drawBoatTackle(const PropScene& prop);
void drawWindmill(const PropScene& prop);
void drawBeacon(const PropScene& prop);
void drawWreck(const PropScene& prop);
void drawOrganPipes(const PropScene& prop);

} // namespace pcat::view::pond
