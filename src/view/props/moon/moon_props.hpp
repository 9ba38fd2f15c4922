#pragma once

#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/props/prop_art.hpp"

namespace pcat::view::moon_props {

/// Until the result goes out of scope, draw from the middle of the prop's foot, as if it were
/// `height` px tall.
[[nodiscard]] inline Canvas::Local standing(const PropScene& prop, double height) {
  return {prop.canvas, {prop.width / 2, prop.height}, prop.height / height};
}

/// The same from its centre, as if it were 200 px wide.
[[nodiscard]] inline Canvas::Local centred(const PropScene& prop) {
  return {prop.canvas, {prop.width / 2, prop.height / 2}, prop.width / 200};
}

/// A colour as it looks from afar, too pale to be taken for ground.
constexpr Colour hazy(std::uint32_t hex) { return mix(rgb(hex), rgb(0xa9cbd2), 0.36); }

using Painter = void(const PropScene& prop);

// ground.cpp
Painter drawLander, drawFlag, drawDish, drawCrystals, drawTelescope, drawFossil;

// sky.cpp
Painter drawPlanet, drawOrrery, drawCog, drawComet, drawEclipse, drawStarFish, drawStarCat,
    drawCrescent, drawLantern, drawAurora;

// comets.cpp
Painter drawFallingComet, drawRisingComet, drawCometFace;

// house.cpp
Painter drawCheeseKnife, drawCheeseSlice, drawWeight, drawMouseHole, drawGrapes, drawArmchair,
    drawLamp, drawPortrait, drawFireplace, drawUpturnedHouse;

// shore.cpp
Painter drawLighthouse, drawSail, drawWhale, drawWeed, drawBottle;

} // namespace pcat::view::moon_props
