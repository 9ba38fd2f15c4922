// What stands about in the laundry: things to wash, iron and mend with.
#include "view/props/laundry/laundry_props.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view::laundry {

void drawIroningBoard(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 110, 70);
  const Colour legs = hazy(prop, rgb(0x9fb4d8));
  const Colour cover = hazy(prop, kDyes[3]);
  // It leans, so that nobody takes it for a ledge.
  const Canvas::Local leaning(canvas, {0, 0}, {1, 1}, -0.16);
  canvas.line({-28, -50}, {28, 5}, 2.6, darker(legs, 0.08));
  canvas.line({28, -50}, {-28, -4}, 2.6, legs);
  canvas.polygon({{-46, -56}, {30, -57}, {54, -52}, {30, -47}, {-46, -48}}, cover);
  for (int spot = 0; spot < 8; ++spot)
    canvas.circle({-40.0 + 10 * spot, -52}, 1.5, hazy(prop, kWhite));
  const Canvas::Local draped(canvas, {-18, -57}, {1.2, 1.2}, 0.16);
  drawGarment(canvas, 0.1, hazy(prop, kDyes[0]), hazy(prop, kWhite));
}

void drawWashboard(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 60, 90);
  const Colour wood = hazy(prop, rgb(0xe0a868));
  const Colour zinc = hazy(prop, rgb(0xbcd0ea));
  const Canvas::Local leaning(canvas, {-4, 3}, {1, 1}, 0.1);
  canvas.rect({-20, -68, 40, 50}, zinc);
  for (int ripple = 0; ripple < 9; ++ripple)
    canvas.stroke({{-20, -63.0 + 5 * ripple}, {20, -63.0 + 5 * ripple}}, 1.6, darker(zinc, 0.14));
  canvas.roundedRect({-24, -88, 48, 21}, 4, wood);
  canvas.ellipse({0, -78}, {11, 5}, lighter(wood, 0.2));
  canvas.stroke({{-22, -17}, {22, -17}}, 5, wood);
  for (const double x : {-22.0, 22.0})
    canvas.stroke({{x, -80}, {x, 0}}, 5, wood);
}

void drawWashTub(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 90, 60);
  const Colour stave = hazy(prop, rgb(0xd39a5c));
  canvas.line({14, -30}, {32, -58}, 3, darker(stave, 0.1));
  drawSudsHeap(canvas, {-38, -52, 76, 22}, prop.seed, hazy(prop, kWhite), hazy(prop, kDyes[1]));
  canvas.polygon({{-42, -34}, {42, -34}, {35, 0}, {-35, 0}}, stave);
  for (int joint = -2; joint <= 2; ++joint)
    canvas.stroke({{14.0 * joint, -34}, {11.7 * joint, 0}}, 0.7, darker(stave, 0.14));
  canvas.line({-40, -26}, {40, -26}, 3, hazy(prop, kSteel));
  canvas.line({-36, -8}, {36, -8}, 3, hazy(prop, kSteel));
}

void drawMopAndBucket(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 80);
  const Colour pail = hazy(prop, rgb(0xf0565e));
  canvas.line({0, -20}, {10, -68}, 2.4, hazy(prop, rgb(0xc98d4b)));
  for (int strand = -3; strand <= 3; ++strand)
    canvas.curve({10, -70}, {10 + 4.0 * strand, -84}, {10 + 4.0 * strand, -56}, 2.6, 2,
                 hazy(prop, strand % 2 == 0 ? kCream : kWhite));
  canvas.polygon({{-18, -28}, {18, -28}, {13, 0}, {-13, 0}}, pail);
  canvas.line({-18, -28}, {18, -28}, 3, lighter(pail, 0.2));
  canvas.curve({-17, -25}, {0, -3}, {17, -25}, 1.2, 1.2, hazy(prop, kWhite));
}

void drawPowderBox(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 60);
  const Colour card = hazy(prop, dyeOf(chance(prop.seed)));
  canvas.ellipse({0, -46}, {17, 8}, hazy(prop, kWhite));
  canvas.polygon({{-20, -46}, {-26, -57}, {-22, -59}, {-13, -46}}, darker(card, 0.1));
  canvas.rect({-20, -46, 40, 46}, card);
  canvas.circle({0, -25}, 14, lighter(card, 0.25));
  canvas.ellipse({0, -25}, {2.4, 11}, hazy(prop, kWhite));
  canvas.ellipse({0, -25}, {11, 2.4}, hazy(prop, kWhite));
  canvas.rect({-20, -8, 40, 3}, hazy(prop, kWhite));
}

void drawScrubbingBrush(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 30);
  const Colour bristle = hazy(prop, kCream);
  const Colour wood = hazy(prop, rgb(0xd39a5c));
  for (int tuft = -4; tuft <= 4; ++tuft)
    canvas.stroke({{4.6 * tuft, -13}, {5.2 * tuft, 0}}, 3.8, bristle);
  canvas.arc({0, -14}, 11, kPi, kTurn, 3.4, darker(wood, 0.08));
  canvas.line({-20, -14}, {20, -14}, 7, wood);
}

void drawScissors(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 80);
  for (const double side : {-1.0, 1.0}) {
    const Colour handle = hazy(prop, rgb(side < 0 ? 0xff8a4f : 0xf0703c));
    canvas.polygon({{-5 * side, -46}, {2 * side, -46}, {8 * side, -22}, {11 * side, 3}},
                   hazy(prop, rgb(side < 0 ? 0xbcd0ea : 0x9fb4d8)));
    canvas.line({0, -42}, {-8 * side, -58}, 5, handle);
    canvas.ring({-12 * side, -67}, 9, 4.4, handle);
  }
  canvas.circle({0, -40}, 2, hazy(prop, kWhite));
}

void drawThimble(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 30, 30);
  const Colour silver = hazy(prop, rgb(0x9fb4d8));
  canvas.ellipse({0, -23}, {9, 6}, silver);
  canvas.polygon({{-9, -23}, {9, -23}, {12, -3}, {-12, -3}}, silver);
  canvas.line({-12, -2}, {12, -2}, 4, lighter(silver, 0.2));
  for (int row = 0; row < 4; ++row)
    for (int dimple = 0; dimple < 4; ++dimple)
      canvas.rect({-7.5 + 4 * dimple + 2 * (row % 2), -23.0 + 4 * row, 1.4, 1.4},
                  darker(silver, 0.18));
}

void drawToyBoat(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 50);
  const Canvas::Local rocking(canvas, {0, 2}, {1, 1}, 0.06 * wave(prop.scene.clock, 3));
  canvas.stroke({{0, -50}, {0, -8}}, 1.4, hazy(prop, rgb(0x9a6238)));
  canvas.polygon({{2, -48}, {22, -14}, {2, -14}}, hazy(prop, kWhite));
  canvas.polygon({{-2, -40}, {-2, -14}, {-17, -14}}, hazy(prop, kDyes[2]));
  canvas.polygon({{-23, -11}, {24, -11}, {15, 0}, {-17, 0}}, hazy(prop, rgb(0xf0565e)));
}

} // namespace pcat::view::laundry
