// What stands on the Moon's ground, or lies in it. A cat's expedition is made of boxes and saucers.
#include "view/props/moon/moon_props.hpp"

namespace pcat::view::moon_props {

void drawLander(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 112);
  const Colour card = hazy(0xe0a25e);
  const Colour tin = hazy(0xf4f4f0);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {}, {side, 1});
    canvas.line({24, -46}, {46, -3}, 3, tin);
    canvas.line({18, -30}, {39, -17}, 2, tin);
    canvas.ellipse({46, -1}, {9, 3}, tin);
    canvas.polygon({{30, -66}, {48, -80}, {51, -75}, {30, -60}}, darker(card, 0.12));
  }
  canvas.polygon({{-8, -30}, {8, -30}, {14, -15}, {-14, -15}}, hazy(0x70708c));
  canvas.polygon({{-22, -64}, {-17, -82}, {0, -104}, {17, -82}, {22, -64}}, tin);
  canvas.polygon({{-9, -92}, {0, -104}, {9, -92}}, hazy(0xf2545b));
  canvas.circle({0, -104}, 2, faded(kCoral, 0.6 + 0.4 * wave(prop.scene.clock, 1.5)));
  canvas.circle({0, -78}, 7.5, hazy(0x70708c));
  canvas.circle({0, -78}, 5.5, rgb(0xffe6a8));
  canvas.rect({-30, -66, 60, 38}, card);
  canvas.rect({16, -66, 14, 38}, darker(card, 0.1));
  canvas.rect({-30, -66, 60, 5}, lighter(card, 0.3));
  drawPaw(canvas, {-7, -45}, 19, darker(card, 0.3));
}

void drawFlag(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 64);
  const double ripple = 1.5 * wave(prop.scene.clock, 3.1);
  canvas.line({-16, 0}, {-16, -61}, 1.6, hazy(0xffffff));
  canvas.polygon({{-15, -60}, {20, -59 + ripple}, {19, -37 + ripple}, {-15, -39}}, hazy(0xf2545b));
  drawFish(canvas, {2, -49 + ripple / 2}, 19, hazy(0xffffff));
}

/// A saucer of milk that listens to the sky.
void drawDish(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 112);
  const Colour frame = hazy(0x7d88a8);
  canvas.stroke({{-20, 0}, {0, -58}, {20, 0}}, 3, frame);
  canvas.stroke({{-18, -4}, {13, -21}, {-9, -33}, {6, -43}}, 1.5, frame);
  const Canvas::Local turned(canvas, {0, -66}, {1, 1}, 0.5 + 0.1 * wave(prop.scene.clock, 11));
  canvas.ellipse({0, 3}, {33, 15}, hazy(0xc4d0e4));
  canvas.ellipse({0, -4}, {44, 13}, hazy(0xffffff));
  canvas.ellipse({0, -4}, {39, 10.5}, hazy(0x6f9fe0));
  canvas.ellipse({0, -4}, {36, 9}, hazy(0xffffff));
  canvas.stroke({{-20, -4}, {0, -36}, {20, -4}}, 1.2, frame);
  canvas.circle({0, -37}, 3.5, hazy(0xf2545b));
}

/// They are blunt and cool in colour, so that nobody takes them for spikes.
void drawCrystals(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 48);
  const auto lit = prop.scene.lit();
  const Colour gem = mix(rgb(0x7fd6d0), rgb(0x8fb4ee), chance(prop.seed));
  canvas.glow({0, -16}, 34, faded(gem, 0.35 + 0.1 * wave(prop.scene.clock, 4, chance(prop.seed))));
  for (const int shard : {-2, 2, -1, 1, 0}) {
    const double height = 44 - 10 * std::abs(shard) - 8 * chance(prop.seed, shard);
    const Canvas::Local turned(canvas, {3.0 * shard, 3}, {1, 1}, 0.36 * shard);
    canvas.polygon({{-3, 0}, {-6, 5 - height}, {0, -height}, {6, 5 - height}, {3, 0}},
                   darker(gem, 0.1 + 0.07 * std::abs(shard)));
    canvas.quad({0, -height + 1}, {5.4, 5 - height}, {2.6, 0}, {0, 0}, lighter(gem, 0.4), gem);
  }
}

void drawTelescope(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 112);
  const Colour brass = hazy(0xf0bb55);
  for (const double foot : {-26.0, 4.0, 26.0})
    canvas.line({0, -56}, {foot, 0}, 3, hazy(0x8a6450));
  const Canvas::Local turned(canvas, {0, -62}, {1, 1}, -0.5);
  canvas.roundedRect({-52, -4, 24, 8}, 2, darker(brass, 0.15));
  canvas.roundedRect({-32, -7, 36, 14}, 2, brass);
  canvas.roundedRect({0, -10, 48, 20}, 2, hazy(0x4f64b0));
  canvas.roundedRect({44, -12, 8, 24}, 2, brass);
  canvas.rect({3, -7, 39, 2.5}, faded(kWhite, 0.3));
  canvas.circle({0, 5}, 5, darker(brass, 0.15));
}

/// The bones of a fish, from when the Moon's seas were wet.
void drawFossil(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const Canvas::Local turned(canvas, {}, {1, 1}, 0.5 * chance(prop.seed) - 0.25);
  const Colour bone = lighter(prop.scene.palette.ground, 0.2);
  canvas.line({-70, 0}, {50, 0}, 6, bone);
  for (const double x : {-42.0, -20.0, 2.0, 24.0}) {
    const double half = 30 - std::abs(x - 5) / 3;
    canvas.curve({x - 10, -half}, {x + 10, 0}, {x - 10, half}, 5, 5, bone);
  }
  canvas.polygon({{42, -26}, {70, -18}, {92, 0}, {70, 18}, {42, 26}}, bone);
  canvas.polygon({{-62, 0}, {-92, -24}, {-92, 24}}, bone);
  canvas.circle({66, -5}, 6, prop.scene.palette.pattern);
}

} // namespace pcat::view::moon_props
