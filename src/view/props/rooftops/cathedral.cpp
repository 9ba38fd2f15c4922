// The cathedral.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr std::array kStainedGlass{rgb(0xe9a264), rgb(0xc9607a), rgb(0x5f86b8), rgb(0x6aa596)};
constexpr Colour kLeading = rgb(0x332b4d);

void drawPinnacle(Canvas& canvas, Point foot, double height) {
  const Canvas::Local local(canvas, foot, height / 10);
  canvas.polygon({{-1.2, -3}, {0, -10}, {1.2, -3}}, lighter(kMasonry, 0.1));
  canvas.rect({-1, -3, 2, 3}, lighter(kMasonry, 0.1));
  canvas.circle({0, -9.6}, 0.5, kMasonry);
}

} // namespace

/// A steep roof over bays of tall windows, with a pinnacle between each two.
void drawNave(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr double kEaves = 64;
  canvas.polygon({{44, 0}, {prop.width - 44, 0}, {prop.width, kEaves}, {0, kEaves}}, kVerdigris);
  canvas.gradient({0, kEaves, prop.width, prop.height - kEaves}, kMasonry, rgb(0xc4929c));
  forEachBay(prop, {40, 0, prop.width - 80, kEaves}, {16, kEaves}, [&](int, int) {
    canvas.rect({0, 0, 1, kEaves}, darker(kVerdigris, 0.08));
    canvas.triangle({-3, 0}, {0, -6}, {3, 0}, kVerdigris);
  });
  forEachBay(prop, {0, kEaves, prop.width, prop.height - kEaves}, {80, 144}, [&](int, int row) {
    canvas.rect({-40, 0, 80, 4}, darker(kMasonry, 0.08));
    canvas.rect({-40, 0, 9, 144}, faded(kCream, 0.16));
    drawPointedArch(canvas, {-17, 22, 42, 104}, darker(kMasonry, 0.12));
    for (const double x : {-12.0, 6.0})
      drawPointedArch(canvas, {x, 54, 14, 68}, rgb(0xb58fb4));
    canvas.circle({4, 43}, 8, rgb(0xb58fb4));
    if (row == 0)
      drawPinnacle(canvas, {-35.5, 0}, 45);
  });
}

void drawGreatWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, prop.height / 2}, prop.width / 100);
  canvas.circle({}, 50, rgb(0x8a8098));
  canvas.circle({}, 46, kLeading);
  const auto lit = prop.scene.lit();
  for (int petal = 0; petal < 12; ++petal) {
    const double angle = petal * kTurn / 12;
    canvas.ellipse(toward(angle) * 27, {15, 5.4}, kStainedGlass[1 + petal % 2], angle);
    canvas.circle(toward(angle) * 32, 2.6, kLamp);
    canvas.circle(toward(angle + kTurn / 24) * 40.5, 3.4, kStainedGlass[petal % 2 * 3]);
  }
  canvas.circle({}, 9.5, kStainedGlass[0]);
  canvas.circle({}, 4, kLamp);
}

void drawLancets(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, {0, 0, prop.width, prop.height}, {64, 80}, [&](int column, int row) {
    drawPointedArch(canvas, {-11, 7, 22, 51}, rgb(0x7a7190));
    drawPointedArch(canvas, {-9, 10, 18, 46}, kLeading);
    const auto lit = prop.scene.lit();
    canvas.circle({0, 20}, 4.4, kStainedGlass[0]);
    for (int pane = 0; pane < 6; ++pane) {
      const int tier = pane / 2;
      const auto colour = static_cast<std::size_t>(4 * chance(prop.seed + pane, column, row));
      canvas.rect({pane % 2 * 7.5 - 7, 26.5 + tier * 9.5, 6.5, 8.5},
                  darker(kStainedGlass[colour], 0.15));
    }
  });
}

void drawWeathercock(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, prop.height}, prop.height / 80);
  canvas.stroke({{0, 0}, {0, -52}}, 2, kIron);
  canvas.circle({0, -22}, 4, kBrass);
  canvas.line({-13, -34}, {13, -34}, 1.4, kIron);
  const Canvas::Local vane(canvas, {0, -50}, {0.8 + 0.2 * wave(prop.scene.clock, 5), 1});
  for (int plume = 0; plume < 4; ++plume)
    canvas.curve({-4, -9}, {-11.0 - plume, -32.0 + plume * 6}, {-22, -20.0 + plume * 5}, 4, 1,
                 kBrass);
  canvas.ellipse({0, -9}, {9, 6}, kBrass);
  canvas.polygon({{2, -12}, {6, -24}, {11, -23}, {9, -8}}, kBrass);
  canvas.polygon({{10, -24}, {15.5, -21.5}, {10, -20}}, kBrass);
  canvas.ellipse({7.5, -26}, {4, 2.2}, rgb(0xe0808a));
  canvas.stroke({{0, -4}, {0, 0}}, 1.6, kBrass);
}

/// It leans out to the right, from a wall on its left.
void drawGargoyle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {}, prop.width / 32);
  canvas.polygon({{4, 16}, {2, 0}, {9, 5}, {13, 2}, {15, 14}}, darker(kSlate, 0.12));
  canvas.curve({-2, 26}, {10, 20}, {21, 13}, 13, 7, kSlate);
  canvas.circle({23, 12}, 5, kSlate);
  canvas.polygon({{20, 9}, {19, 2}, {24, 8}}, kSlate);
  canvas.polygon({{24, 9}, {32, 11}, {25, 13}}, kSlate);
  canvas.polygon({{24, 14}, {30, 17}, {22, 17}}, kSlate);
  canvas.circle({24, 10.6}, 1, kLamp);
}

} // namespace pcat::view::rooftops
