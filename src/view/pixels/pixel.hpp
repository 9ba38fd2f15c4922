#pragma once

#include "view/pixels/colour.hpp"

namespace pcat::view {

/// A colour as a screen keeps it: 0xAARRGGBB, with red, green and blue already multiplied by the
/// opacity. Blending is then one multiplication and one addition, and 0 is clear.
using Pixel = std::uint32_t;

/// Every other byte. With a spare byte above each, one multiplication scales two channels.
constexpr Pixel kEvenBytes = 0x00ff00ff;

/// The weight that leaves a pixel as it is.
constexpr std::uint32_t kFullWeight = 256;

constexpr std::uint32_t opacityOf(Pixel pixel) { return pixel >> 24; }

constexpr Pixel toPixel(Colour colour) {
  const auto channel = [&](std::uint32_t value) { return value * colour.alpha / 255; };
  return channel(255) << 24 | channel(colour.red) << 16 | channel(colour.green) << 8 |
         channel(colour.blue);
}

constexpr Colour toColour(Pixel pixel) {
  const std::uint32_t opacity = opacityOf(pixel);
  const auto channel = [&](int shift) {
    const std::uint32_t value = pixel >> shift & 255;
    return static_cast<std::uint8_t>(opacity % 255 == 0 ? value
                                                        : std::min(255U, value * 255 / opacity));
  };
  return {channel(16), channel(8), channel(0), static_cast<std::uint8_t>(opacity)};
}

/// `from` at a weight of 0, and `to` at `kFullWeight`.
constexpr Pixel between(Pixel from, Pixel to, std::uint32_t weight) {
  const std::uint32_t rest = kFullWeight - weight;
  const Pixel even = (from & kEvenBytes) * rest + (to & kEvenBytes) * weight;
  const Pixel odd = (from >> 8 & kEvenBytes) * rest + (to >> 8 & kEvenBytes) * weight;
  return (even >> 8 & kEvenBytes) | (odd & ~kEvenBytes);
}

/// What is seen when `paint` is laid over `under`.
constexpr Pixel over(Pixel paint, Pixel under) {
  return paint + between(under, 0, opacityOf(paint));
}

/// Each channel of one, scaled by that of the other.
constexpr Pixel times(Pixel a, Pixel b) {
  const auto channel = [&](int shift) {
    return (a >> shift & 255) * ((b >> shift & 255) + 1) >> 8 << shift;
  };
  return channel(24) | channel(16) | channel(8) | channel(0);
}

} // namespace pcat::view
