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

} // namespace pcat::view::laundry
