// Things from the house, as they turn up in a dream: far too large, or upside down.
#include "view/props/moon/moon_props.hpp"
#include "view/themes/home.hpp"

namespace pcat::view::moon_props {
namespace {

constexpr Colour kWood = hazy(0x8a5a44);

/// Like `standing`, but its foot is on the ceiling.
Canvas::Local upturned(const PropScene& prop, double height) {
  return {prop.canvas, {prop.width / 2, 0}, Point{1, -1} * (prop.height / height)};
}

} // namespace

void drawCheeseKnife(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 160);
  const Canvas::Local leaning(canvas, {-8, 6}, {1, 1}, 0.16);
  const Colour steel = hazy(0xf0f4fa);
  canvas.polygon({{-16, 0}, {-19, -70}, {-6, -96}, {14, -96}, {16, 0}}, steel);
  canvas.polygon({{-16, 0}, {-19, -70}, {-12, -68}, {-9, 0}}, darker(steel, 0.1));
  for (const double y : {-24.0, -48.0, -72.0})
    canvas.circle({3, y}, 6, darker(steel, 0.22));
  canvas.roundedRect({-5, -164, 20, 68}, 9, kWood);
  canvas.rect({-6, -102, 22, 8}, hazy(0xf0bb55));
  for (const double y : {-120.0, -148.0})
    canvas.circle({5, y}, 2.6, hazy(0xf0bb55));
}

/// A thin slice, stuck on askew. It may hide something.
void drawCheeseSlice(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local askew(canvas, {prop.width / 2, prop.height / 2}, {1, 1}, -0.05);
  const Rect slice{-prop.width / 2, -prop.height / 2, prop.width, prop.height - 6};
  canvas.roundedRect(slice.moved({1, 2}), 4, rgb(0x96601f));
  canvas.roundedRect(slice, 4, rgb(0xdba53c));
  for (int hole = 0; hole < 5; ++hole)
    canvas.circle({slice.left + slice.width * (hole + 1) / 6,
                   slice.height * (hole % 2 == 0 ? 0.2 : -0.28) + 6 * chance(prop.seed, hole)},
                  2.5 + 4 * chance(hole, prop.seed), rgb(0xa9712a));
}

/// It hangs from the top of its box.
void drawWeight(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local swung(canvas, {prop.width / 2, 0}, {1, 1},
                            0.03 * wave(prop.scene.clock, 4, chance(prop.seed)));
  const Colour iron = rgb(0xb9a291);
  const double top = prop.height - 30;
  canvas.line({0, -8}, {0, top - 8}, 1.4, iron);
  canvas.ring({0, top - 4}, 5, 2.6, iron);
  canvas.polygon({{-11, top}, {11, top}, {18, top + 26}, {-18, top + 26}}, iron);
  canvas.polygon({{6, top}, {11, top}, {18, top + 26}, {11, top + 26}}, darker(iron, 0.1));
  drawPaw(canvas, {-1, top + 14}, 13, lighter(iron, 0.35));
}

/// Somebody lives in the cheese, and looks out now and then.
void drawMouseHole(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 32);
  const Colour dark = rgb(0x6b3d1c);
  canvas.circle({-8, -14}, 10, dark);
  canvas.rect({-18, -14, 20, 12}, dark);
  canvas.line({-20, -2}, {4, -2}, 2, rgb(0xb9761f));
  if (cycle(prop.scene.clock / 4 + chance(prop.seed)) < 0.93)
    for (const double x : {-11.0, -5.0}) {
      canvas.ellipse({x, -11}, {2, 2.6}, kCream);
      canvas.circle({x + 0.7 * wave(prop.scene.clock, 5), -10.6}, 1.1, kInk);
    }
  drawHomeWindow(canvas, {14, -16}, 4.5, dark);
}

void drawGrapes(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 80);
  const Colour skin = hazy(0xa6d05c);
  canvas.curve({-8, -50}, {-10, -72}, {-26, -76}, 4, 3, kWood);
  canvas.ellipse({10, -66}, {18, 8}, hazy(0x3f9a5c), -0.4);
  for (const Point at : {Point{-14, -48},
                         {8, -47},
                         {-25, -29},
                         {19, -28},
                         {-3, -30},
                         {-34, -10},
                         {33, -10},
                         {-12, -10},
                         {11, -10}}) {
    canvas.circle(at, 12.5, darker(skin, 0.14));
    canvas.circle(at - Point{1, 1}, 11, skin);
    canvas.ellipse(at - Point{4, 5}, {3.4, 2}, lighter(skin, 0.5), -0.6);
  }
}

void drawArmchair(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = upturned(prop, 64);
  const Colour cloth = hazy(0x4fae8c);
  canvas.roundedRect({-24, -62, 48, 48}, 14, darker(cloth, 0.1));
  for (const double side : {-1.0, 1.0}) {
    canvas.line({side * 24, -8}, {side * 27, -1}, 4, kWood);
    canvas.circle({side * 9, -46}, 1.6, darker(cloth, 0.3));
  }
  canvas.roundedRect({-30, -22, 60, 15}, 4, cloth);
  canvas.roundedRect({-22, -29, 44, 11}, 5, lighter(cloth, 0.25));
  for (const double side : {-1.0, 1.0})
    canvas.line({side * 28, -13}, {side * 29, -32}, 13, cloth);
}

void drawLamp(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = upturned(prop, 96);
  canvas.glow({0, -76}, 50, faded(kHomeLight, 0.6));
  canvas.ellipse({0, -1}, {11, 4}, kWood);
  canvas.line({0, -2}, {0, -70}, 2.4, kWood);
  canvas.polygon({{-18, -68}, {-10, -94}, {10, -94}, {18, -68}}, lighter(kHomeLight, 0.3));
  canvas.line({-18, -68}, {18, -68}, 2.4, hazy(0xf2545b));
}

void drawPortrait(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = upturned(prop, 64);
  const Colour fur = chance(prop.seed) < 0.5 ? hazy(0xe88f4a) : hazy(0x77779a);
  canvas.stroke({{-10, -50}, {0, -62}, {10, -50}}, 0.8, kWood);
  canvas.ellipse({0, -28}, {21, 26}, hazy(0xe6b65c));
  canvas.ellipse({0, -28}, {17, 22}, hazy(0xfff0d8));
  canvas.ellipse({0, -14}, {9, 8}, fur);
  canvas.ellipse({0, -27}, {10, 8.5}, fur);
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{side * 2, -33}, {side * 9, -42}, {side * 10, -28}}, fur);
    canvas.circle({side * 4, -27}, 1.4, kCream);
  }
}

void drawFireplace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = upturned(prop, 96);
  const Colour stone = hazy(0xe8dcc8);
  canvas.rect({-44, -58, 88, 58}, stone);
  canvas.roundedRect({-52, -65, 104, 8}, 2, kWood);
  canvas.roundedRect({-28, -46, 56, 52}, 12, hazy(0x50405c));
  canvas.glow({0, -14}, 44, faded(kHomeLight, 0.6));
  for (const double x : {-12.0, 12.0, 0.0}) {
    const double height = 16 - std::abs(x) / 2 + 2 * wave(prop.scene.clock, 0.9, x / 31);
    canvas.ellipse({x, -4 - height}, {8, height}, hazy(0xffa040));
    canvas.ellipse({x, -4 - height / 2}, {4.5, height / 2}, kHomeLight);
  }
  canvas.line({-20, -4}, {20, -4}, 6, kWood);
  canvas.roundedRect({-12, -90, 24, 25}, 10, kWood);
  canvas.circle({0, -78}, 8, stone);
  canvas.stroke({{0, -84}, {0, -78}, {4, -76}}, 1.2, kWood);
}

/// The cat's own house, adrift on a clod of its garden.
void drawUpturnedHouse(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = upturned(prop, 176);
  const Canvas::Local adrift(canvas, {0, -34}, {1, 1}, 0.1 + 0.03 * wave(prop.scene.clock, 8));
  drawHome(canvas, {-10, -22}, 120, hazy(0xf0dcc8));
  canvas.polygon({{-66, 0}, {66, 0}, {44, 20}, {6, 32}, {-40, 22}}, hazy(0x8a7470));
  canvas.line({-66, 0}, {66, 0}, 7, hazy(0x7cc46a));
}

} // namespace pcat::view::moon_props
