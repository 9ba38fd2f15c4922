// What is frozen in, or asleep in the banks.
#include "view/props/pond/pond_props.hpp"

namespace pcat::view::pond {
namespace {

constexpr Colour kBuried = rgb(0x56689f);

} // namespace

void drawMammoth(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {192, 128});
  const Colour ice = lighter(kCaveWall, 0.26);
  const Colour wool = mix(ice, rgb(0x5a3a48), 0.55);
  canvas.polygon({{-96, 0}, {-92, -84}, {-52, -126}, {48, -122}, {92, -78}, {96, 0}}, ice);
  for (const double leg : {-14.0, 8.0, 40.0, 60.0})
    canvas.line({leg, -50}, {leg + (leg < 0 ? -6 : 2), -14}, 17, darker(wool, leg == 8 ? 0.12 : 0));
  canvas.ellipse({24, -64}, {50, 35}, wool, 0.2);
  canvas.circle({-28, -84}, 25, wool);
  canvas.circle({-26, -104}, 12, wool);
  canvas.curve({-44, -80}, {-66, -44}, {-46, -22}, 17, 7, wool);
  canvas.ellipse({-12, -82}, {9, 14}, darker(wool, 0.16));
  canvas.curve({-38, -66}, {-78, -34}, {-82, -80}, 7, 1.5, mix(ice, kCream, 0.7));
  canvas.arc({-37, -89}, 4, 0.3, kPi - 0.3, 1.4, kInk);
  canvas.quad({-30, -125}, {-8, -124}, {-70, 0}, {-92, 0}, faded(kWhite, 0.1));
  canvas.quad({54, -116}, {62, -108}, {8, 0}, {-4, 0}, faded(kWhite, 0.1));
}

void drawFishBones(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {80, 32});
  canvas.line({-20, -16}, {28, -16}, 2, kBuried);
  canvas.polygon({{-38, -15}, {-20, -25}, {-16, -16}, {-20, -7}}, kBuried);
  canvas.circle({-24, -18}, 2, prop.scene.palette.ground);
  for (int rib = 0; rib < 5; ++rib) {
    const double x = -9 + 7.5 * rib;
    canvas.stroke({{x + 3, -26 + 1.3 * rib}, {x, -16}, {x + 3, -6 - 1.3 * rib}}, 1.5, kBuried);
  }
  canvas.polygon({{27, -16}, {38, -24}, {35, -16}, {38, -8}}, kBuried);
}

/// A hedgehog sleeps the winter out.
void drawBurrow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {48, 32});
  canvas.ellipse({0, -15}, {22, 12}, rgb(0x1a2144));
  canvas.ellipse({0, -6.5}, {15, 2.6}, rgb(0x6b5a4a));
  const Canvas::Local breath(canvas, {0, -7}, {1, 1 + 0.05 * wave(prop.scene.clock, 3.5)});
  const Colour coat = rgb(0x66505a);
  canvas.polygon(
      {{-12, 0}, {-11, -7}, {-7, -8}, {-5, -13}, {-1, -11}, {3, -13}, {4, -9}, {8, -8}, {7, 0}},
      coat);
  canvas.polygon({{4, -7}, {14, -2}, {12, 0}, {3, 0}}, rgb(0xb39a8c));
  canvas.circle({13.5, -1.8}, 1.1, kInk);
  canvas.arc({7.5, -4}, 1.3, 0.2, 3, 0.6, kInk);
}

void drawLostSkate(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {48, 32});
  const Canvas::Local tilted(canvas, {0, -6}, {1, 1}, 0.4 * chance(prop.seed) - 0.2);
  canvas.roundedRect({-10, -22, 10, 17}, 2, kBuried);
  canvas.roundedRect({-10, -12, 22, 8}, 4, kBuried);
  canvas.stroke({{-13, 0}, {12, 0}, {15, -3}}, 1.3, lighter(kBuried, 0.2));
  for (const double x : {-6.0, 6.0})
    canvas.rect({x, -5, 1.5, 5}, kBuried);
  for (const double y : {-19.0, -16.0, -13.0})
    canvas.rect({-4, y, 4, 1}, prop.scene.palette.ground);
}

void drawAmmonite(const PropScene& prop) {
  const auto local = standing(prop, {48, 32});
  for (int whorl = 0; whorl < 17; ++whorl) {
    const double size = 1.4 * std::pow(1.125, whorl);
    const Point way = toward(0.62 * whorl + prop.seed);
    prop.canvas.line(Point{0, -16} + way * size * 0.8, Point{0, -16} + way * size * 1.25,
                     size * 0.5, kBuried);
  }
}

} // namespace pcat::view::pond
