// What is on and in the Moon's seas, which hold no water.
#include "view/props/moon/moon_props.hpp"

namespace pcat::view::moon_props {
namespace {

constexpr Colour kPaper = hazy(0xffffff);

/// From the foot of a mast 110 px tall.
void drawRigging(Canvas& canvas, double clock) {
  const double belly = 3 * wave(clock, 4);
  canvas.line({0, 0}, {0, -108}, 2.4, hazy(0x8a5a44));
  canvas.polygon({{3, -100}, {36 + belly, -62}, {56, -16}, {3, -12}}, kPaper);
  canvas.polygon({{3, -100}, {22 + belly, -14}, {3, -12}}, darker(kPaper, 0.07));
  canvas.polygon({{-3, -88}, {-3, -14}, {-46, -16}}, hazy(0xffe0b0));
  canvas.polygon({{0, -109}, {17, -105 + belly / 2}, {0, -101}}, hazy(0xf2545b));
}

} // namespace

void drawLighthouse(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 176);
  const Colour red = hazy(0xf2545b);
  for (int stripe = 0; stripe < 5; ++stripe) {
    const double y = -26.0 * stripe;
    const double half = 27 - 2.4 * stripe;
    canvas.polygon({{-half, y}, {2.4 - half, y - 26.5}, {half - 2.4, y - 26.5}, {half, y}},
                   stripe % 2 == 0 ? kPaper : red);
  }
  canvas.quad({9, -130}, {15, -130}, {27, 0}, {16, 0}, faded(kInk, 0.1));
  canvas.roundedRect({-7, -20, 14, 26}, 7, hazy(0x50506c));
  canvas.circle({0, -66}, 4.5, hazy(0x50506c));
  canvas.roundedRect({-22, -135, 44, 6}, 2, hazy(0x50506c));
  canvas.polygon({{-17, -155}, {0, -174}, {17, -155}}, red);

  const auto lit = prop.scene.lit();
  const Colour beam = rgb(0xfff0b8);
  const double reach = 70 * wave(prop.scene.clock, 7, 0.75);
  canvas.rect({-12, -155, 24, 20}, beam);
  canvas.quad({0, -151}, {0, -139}, {reach, -126}, {reach, -164}, faded(beam, 0.8), faded(beam, 0));
  canvas.glow({0, -145}, 36, faded(beam, 0.7));
}

void drawSail(const PropScene& prop) {
  const auto local = standing(prop, 112);
  drawRigging(prop.canvas, prop.scene.clock);
}

void drawWhale(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const double swim = wave(prop.scene.clock, 6);
  const Canvas::Local drifting(canvas, {0, 2 * swim});
  const Colour skin = rgb(0x3f8fb8);
  const Point tail{-80, -14 + 4 * swim};
  canvas.curve({10, 0}, {-58, 22}, tail, 56, 6, skin);
  canvas.ellipse(tail + Point{-11, -2}, {14, 5.5}, skin, 0.3);
  canvas.ellipse(tail + Point{4, -10}, {13, 5.5}, skin, -1.1);
  canvas.roundedRect({-6, -31, 100, 60}, 29, skin);
  canvas.ellipse({48, 19}, {37, 9.5}, lighter(skin, 0.4));
  canvas.curve({52, 6}, {70, 14}, {92, 5}, 1.6, 1.2, darker(skin, 0.3));
  canvas.curve({42, -6}, {47, -1}, {52, -6}, 1.6, 1.6, darker(skin, 0.4));
  canvas.ellipse({16, 22}, {16, 6}, darker(skin, 0.12), -0.7 + 0.15 * swim);
  for (int freckle = 0; freckle < 7; ++freckle)
    drawStar(canvas, {-16 + 13.0 * freckle, -13 - 9 * chance(freckle)}, 5, lighter(skin, 0.6), 4);
}

void drawWeed(const PropScene& prop) {
  const auto local = standing(prop, 64);
  const Colour weed = hazy(0x5fd0b8);
  for (const int frond : {-1, 1, 0}) {
    const double sway = 6 * wave(prop.scene.clock, 4.5, chance(prop.seed, frond));
    const Point tip{9.0 * frond + sway, -60 + 14.0 * frond * frond + 8 * chance(frond, prop.seed)};
    prop.canvas.curve({3.0 * frond, 2}, {7.0 * frond - sway, tip.y / 2}, tip, 4, 1.2,
                      darker(weed, 0.12 * frond * frond));
    prop.canvas.circle(tip, 2.2, lighter(weed, 0.5));
  }
}

/// A ship in a milk bottle, which lies on its side.
void drawBottle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  const Canvas::Local sunk(canvas, {0, 6}, {1, 1}, -0.1, 0.7);
  const Colour glass = faded(rgb(0xcdf5ee), 0.3);
  canvas.roundedRect({-96, -36, 144, 72}, 20, glass);
  canvas.polygon({{47, -24}, {68, -13}, {88, -13}, {88, 13}, {68, 13}, {47, 24}}, glass);
  canvas.roundedRect({86, -16, 9, 32}, 3, hazy(0xf2545b));
  canvas.line({-78, -28}, {14, -28}, 2.4, faded(kWhite, 0.6));
  canvas.polygon({{-62, 14}, {12, 14}, {0, 29}, {-52, 29}}, hazy(0x8a5a44));
  for (const double x : {-44.0, -12.0}) {
    const Canvas::Local mast(canvas, {x, 16}, 0.36);
    drawRigging(canvas, prop.scene.clock);
  }
}

} // namespace pcat::view::moon_props
