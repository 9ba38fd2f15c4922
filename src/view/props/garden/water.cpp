// The fountain and the marsh.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

constexpr Colour kWater = rgb(0x8fd3e4);
constexpr Colour kFoam = rgb(0xe6f8ff);

/// Three arches to each side, from the middle of the top, with glints that run down them.
void drawFountainWater(const PropScene& prop) {
  const Point spout{prop.width / 2, 0};
  for (const double reach : {-1.0, -0.68, -0.36, 0.36, 0.68, 1.0}) {
    const Point bend = spout + Point{reach * spout.x * 0.85, -26};
    const Point end = spout + Point{reach * spout.x, prop.height};
    prop.canvas.curve(spout, bend, end, 2, 7, faded(kFoam, 0.5));
    for (int glint = 0; glint < 4; ++glint) {
      const double share = cycle(prop.scene.clock / 2.2 + glint / 4.0 + reach);
      prop.canvas.circle(mix(mix(spout, bend, share), mix(bend, end, share), share), 1.4,
                         faded(kWhite, 0.8));
    }
  }
}

/// Carved scallops for the side of a basin, each with a drip under it.
void drawFountainCarving(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  inRow(prop, 16, [&](int number, double x) {
    canvas.arc({x, 7}, 7.4, 0, kPi, 1.8, kStonework);
    canvas.circle({x, 9}, 2, kWater);
    const double fall = cycle(prop.scene.clock / 1.6 + chance(prop.seed, number));
    canvas.ellipse({x, 17 + 30 * fall * fall}, {1, 2}, faded(kFoam, 1 - fall));
  });
}

/// Still water a little way off, with lilies on it. Both its ends belong behind ground.
void drawLilyPool(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.gradient({0, 0, prop.width, prop.height}, kWater, darker(kWater, 0.25));
  inRow(prop, 44, [&](int number, double x) {
    const Point pad{x + 20 * chance(prop.seed, number), 5 + 12 * chance(prop.seed, number, 1)};
    canvas.rect({x - 22 + 3 * breeze(prop, number), 22 - pad.y, 13, 0.9}, faded(kFoam, 0.7));
    canvas.ellipse(pad, {9, 2.2}, kLeaf);
    if (number % 3 == 0)
      for (const double angle : {-2.5, -0.64, -1.57})
        drawOvalLeaf(canvas, pad, angle, 7, lighter(kPetal, 0.4));
  });
}

} // namespace

std::vector<PropArt> waterProps() {
  return {{"fountain-water", PropLayer::behind, drawFountainWater},
          {"fountain-carving", PropLayer::onGround, drawFountainCarving},
          {"lily-pool", PropLayer::behind, drawLilyPool}};
}

} // namespace pcat::view::garden
