#pragma once

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

// What the attic's props share.

namespace pcat::view::attic {

/// A colour under years of dust, so that nobody takes the prop for ground.
constexpr Colour dusty(std::uint32_t hex) { return mix(rgb(hex), rgb(0xb08a80), 0.42); }

constexpr Colour kOak = dusty(0x8a5238);
constexpr Colour kWalnut = dusty(0x59323a);
constexpr Colour kBrass = dusty(0xf0c05a);
constexpr Colour kLinen = dusty(0xfff4e6);
constexpr Colour kZinc = dusty(0x7f9cb0);
constexpr Colour kNightSky = rgb(0x46548f);
constexpr std::array kDyes{dusty(0xd0504f), dusty(0x3f8f9a), dusty(0xe0a840), dusty(0x6f9a58),
                           dusty(0x8a62a8)};

/// One of the dyes, always the same for one piece of one prop.
inline Colour dyeOf(const PropScene& prop, int piece = 0) {
  return kDyes[static_cast<std::size_t>(chance(prop.seed, piece) * kDyes.size())];
}

/// Until the result goes out of scope, draw from the middle of the prop's foot, in units of which
/// the prop is `height` high.
[[nodiscard]] inline Canvas::Local standing(const PropScene& prop, double height) {
  return {prop.canvas, {prop.width / 2, prop.height}, prop.height / height};
}

// Each list is in the file of its name.
std::vector<PropArt> furniture();
std::vector<PropArt> railway();
std::vector<PropArt> snug();
std::vector<PropArt> storage();
std::vector<PropArt> toys();
std::vector<PropArt> weather();
std::vector<PropArt> wool();

} // namespace pcat::view::attic
