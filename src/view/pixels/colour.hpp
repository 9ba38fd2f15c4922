#pragma once

#include <algorithm>
#include <cstdint>

namespace pcat::view {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  friend constexpr bool operator==(Colour, Colour) = default;
};

/// The colour written 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// `from` at a share of 0 or less, and `to` at 1 or more.
constexpr Colour mix(Colour from, Colour to, double share) {
  const int weight = static_cast<int>(std::clamp(share, 0.0, 1.0) * 256);
  const auto channel = [weight](int a, int b) {
    return static_cast<std::uint8_t>((a * (256 - weight) + b * weight) / 256);
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

/// `colour` with only that share of its opacity left.
constexpr Colour faded(Colour colour, double opacity) {
  colour.alpha = static_cast<std::uint8_t>(colour.alpha * std::clamp(opacity, 0.0, 1.0));
  return colour;
}

/// `colour` as it looks under a light of another colour.
constexpr Colour tinted(Colour colour, Colour light) {
  const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * (b + 1) / 256); };
  return {channel(colour.red, light.red), channel(colour.green, light.green),
          channel(colour.blue, light.blue), colour.alpha};
}

constexpr Colour kWhite = rgb(0xffffff);
constexpr Colour kBlack = rgb(0x000000);
constexpr Colour kClear = {0, 0, 0, 0};

// The colours that all worlds and the menus share.
constexpr Colour kInk = rgb(0x231f36);
constexpr Colour kCream = rgb(0xfff6e4);
constexpr Colour kGold = rgb(0xffcb47);
constexpr Colour kCoral = rgb(0xf2545b);

constexpr Colour lighter(Colour colour, double share) { return mix(colour, kWhite, share); }
constexpr Colour darker(Colour colour, double share) { return mix(colour, kInk, share); }

} // namespace pcat::view
