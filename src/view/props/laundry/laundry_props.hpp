#pragma once

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

namespace pcat::view::laundry {

/// While it lives, the prop's box is `across` by `down` units, from the middle of its bottom edge.
[[nodiscard]] inline Canvas::Local unitsOf(const PropScene& prop, double across, double down) {
  return {prop.canvas, {prop.width / 2, prop.height}, {prop.width / across, prop.height / down}};
}

/// A colour as it looks behind the play, where nobody should try to stand on it.
inline Colour hazy(const PropScene& prop, Colour colour) {
  const Colour air = prop.scene.night() ? rgb(0x575a9c) : prop.scene.palette.sky[1];
  return mix(colour, air, prop.scene.night() ? 0.58 : 0.42);
}

// One for each level, in landmarks.cpp.
void drawBasket(const PropScene& prop);
void drawJumper(const PropScene& prop);
void drawTap(const PropScene& prop);
void drawMangle(const PropScene& prop);
void drawOddSocks(const PropScene& prop);
void drawDryerDrum(const PropScene& prop);
void drawSoapDish(const PropScene& prop);
void drawEggTimer(const PropScene& prop);
void drawPincushion(const PropScene& prop);

// In hung_up.cpp.
void drawClothesRail(const PropScene& prop);
void drawPegCords(const PropScene& prop);
void drawAirer(const PropScene& prop);
void drawBedSheet(const PropScene& prop);
void drawSockCarousel(const PropScene& prop);
void drawTapeMeasure(const PropScene& prop);
void drawHangingLamp(const PropScene& prop);
void drawShowerHead(const PropScene& prop);
void drawBubbles(const PropScene& prop);

// In tools.cpp.
void drawIroningBoard(const PropScene& prop);
void drawWashboard(const PropScene& prop);
void drawWashTub(const PropScene& prop);
void drawMopAndBucket(const PropScene& prop);
void drawPowderBox(const PropScene& prop);
void drawScrubbingBrush(const PropScene& prop);
void drawScissors(const PropScene& prop);
void drawThimble(const PropScene& prop);
void drawToyBoat(const PropScene& prop);

// In fittings.cpp.
void drawProgrammeDial(const PropScene& prop);
void drawWarmVent(const PropScene& prop);
void drawTumblingLoad(const PropScene& prop);
void drawWaterPipe(const PropScene& prop);
void drawDrawerFront(const PropScene& prop);
void drawPatch(const PropScene& prop);
void drawControlPanel(const PropScene& prop);

} // namespace pcat::view::laundry
