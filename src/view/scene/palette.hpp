#pragma once

#include "sim/tile.hpp"
#include "view/pixels/colour.hpp"

#include <array>

namespace pcat::view {

/// The few hues of one world. The backdrop is pale and the ground is deep, so that what can be
/// stood on always stands out, and so does a dark cat.
struct Palette {
  std::array<Colour, 3> sky;    ///< From the top down to the horizon.
  std::array<Colour, 3> ridges; ///< From far to near.
  Colour light;                 ///< Of the sun, the moon and lit windows.
  Colour wall;                  ///< Behind a room. Clear where the backdrop is indoors already.
  Colour ground;
  Colour pattern; ///< Stones, bricks and grain within the ground.
  Colour band;    ///< Along the top of the ground.
  Colour timber;  ///< Of platforms and posts.
};

/// Replaces the palette of every world under high contrast.
constexpr Palette kHighContrastPalette{.sky = {rgb(0x0b0d1a), rgb(0x0b0d1a), rgb(0x0b0d1a)},
                                       .ridges = {},
                                       .light = kWhite,
                                       .wall = kClear,
                                       .ground = rgb(0x66708f),
                                       .pattern = rgb(0x66708f),
                                       .band = kWhite,
                                       .timber = kWhite};

/// The colours of drops and gates: red, yellow, blue, green, purple.
constexpr std::array<Colour, kColours> kDropColours{rgb(0xff5a5f), rgb(0xffd23f), rgb(0x3fa7ff),
                                                    rgb(0x4cd97b), rgb(0xc07bff)};

constexpr Colour kIceColour = rgb(0x9fe6f7);
constexpr Colour kRubberColour = rgb(0xff6fa8);
constexpr Colour kWaterColour = rgb(0x2287c9);
constexpr Colour kSteel = rgb(0xc9d3e3);

} // namespace pcat::view
