// What lies in the earth, and the room that the mole has made there.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

/// A colour as it looks under a layer of earth.
Colour earthy(const PropScene& prop, Colour own) {
  return mix(own, prop.scene.palette.ground, 0.45);
}

/// Buried things lie at any angle.
[[nodiscard]] Canvas::Local bury(const PropScene& prop) {
  return {prop.canvas, {prop.width / 2, prop.height / 2}, {1, 1}, chance(prop.seed) - 0.5};
}

void drawBone(const PropScene& prop) {
  const auto local = bury(prop);
  prop.canvas.line({-10, 0}, {10, 0}, 4, earthy(prop, kPaint));
  for (const Point knob : {Point{-11, -2.4}, {-11, 2.4}, {11, -2.4}, {11, 2.4}})
    prop.canvas.circle(knob, 3, earthy(prop, kPaint));
}

void drawTeapot(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour china = earthy(prop, rgb(0xa8d0ee));
  const auto local = bury(prop);
  canvas.ring({-10, 0}, 4.6, 2, china);
  canvas.curve({6, 4}, {14, 4}, {15, -5}, 4.4, 2, china);
  canvas.ellipse({0, 1}, {10, 8.4}, china);
  canvas.circle({0, -8.6}, 2, china);
  for (const double x : {-5.0, 0.0, 5.0})
    canvas.circle({x, 1}, 1.4, earthy(prop, kWhite));
}

void drawBoot(const PropScene& prop) {
  const auto local = bury(prop);
  prop.canvas.roundedRect({-9, -12, 11, 22}, 2, earthy(prop, kLeaf));
  prop.canvas.line({-4, 6}, {8, 6}, 8, earthy(prop, kLeaf));
  prop.canvas.line({-8, 10}, {11, 10}, 2.4, earthy(prop, kInk));
}

void drawWorm(const PropScene& prop) {
  const auto local = bury(prop);
  std::array<Point, 9> body;
  for (double x = -12; Point & joint : body) {
    joint = {x, 2.4 * wave(x - 5 * prop.scene.clock, 16)};
    x += 3;
  }
  prop.canvas.stroke(body, 2, 3.6, earthy(prop, kPetal));
  prop.canvas.circle(body.back(), 2.3, earthy(prop, kPetal));
  prop.canvas.circle(body.back() + Point{0.5, -0.6}, 0.6, kInk);
}

/// Their tops stand on the ground, one tile below the top of the prop.
void drawCarrots(const PropScene& prop) {
  inRow(prop, 16, [&](int number, double x) {
    const Colour root = earthy(prop, rgb(0xff9a3c));
    const double tip = mix(prop.height, 28, 0.5 * chance(prop.seed, number));
    prop.canvas.curve({x, 21}, {x + 2, 34}, {x - 1, tip}, 8, 1, root);
    prop.canvas.ellipse({x, 21}, {4, 3}, root);
    for (const double spread : {-0.5, 0.0, 0.5})
      drawOvalLeaf(prop.canvas, {x, 18}, spread - kPi / 2 + 0.1 * breeze(prop, number), 12,
                   kDarkLeaf);
  });
}

void drawBookcase(Canvas& canvas) {
  constexpr std::array kSpines{rgb(0xc98474), rgb(0x8fae9a), rgb(0xd9bd7e), rgb(0x8f9cba)};
  canvas.roundedRect({-100, -60, 42, 62}, 5, kDarkTimber);
  for (int shelf = 0; shelf < 3; ++shelf)
    for (int book = 0; book < 6; ++book) {
      const double height = 10 + 4 * chance(shelf, book);
      canvas.rect({-96 + 5.8 * book, -4 - 18.0 * shelf - height, 5, height},
                  kSpines[(book * 3 + shelf) % 4]);
    }
}

void drawArmchair(Canvas& canvas) {
  constexpr Colour kVelvet = rgb(0xb56f70);
  canvas.roundedRect({-26, -44, 34, 40}, 11, darker(kVelvet, 0.12));
  canvas.roundedRect({-26, -17, 34, 15}, 3, kVelvet);
  for (const double x : {-28.0, 10.0})
    canvas.line({x, -21}, {x, -4}, 9, lighter(kVelvet, 0.08));
  for (const double x : {-16.0, -9.0, -2.0})
    canvas.circle({x, -31}, 1, darker(kVelvet, 0.3));
}

void drawHearth(Canvas& canvas, double clock) {
  canvas.roundedRect({48, -44, 50, 50}, 6, rgb(0xb9a592));
  canvas.roundedRect({57, -30, 32, 44}, 14, rgb(0x5d4640));
  canvas.glow({73, -10}, 46, faded(rgb(0xffc477), 0.5));
  canvas.stroke({{73, -30}, {73, -20}}, 0.8, kStonework);
  canvas.ellipse({73, -16}, {7, 5}, rgb(0x93aab4));
  for (const double x : {67.0, 79.0, 73.0})
    canvas.ellipse({x, -2}, {4, 6 + wave(clock, 0.7, x / 9)}, rgb(0xffc477));
  // A portrait of the mole's mother.
  canvas.ellipse({73, -61}, {11, 13}, rgb(0xd9bd7e));
  canvas.ellipse({73, -61}, {8.5, 10.5}, kPaint);
  canvas.ellipse({73, -58}, {5.5, 7}, rgb(0x7a7388));
  canvas.circle({73, -59}, 1.8, kPetal);
}

void drawParlour(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 80);
  drawBookcase(canvas);
  drawArmchair(canvas);
  canvas.glow({-44, -48}, 36, faded(rgb(0xffe2a0), 0.55));
  canvas.stroke({{-44, 0}, {-44, -46}}, 1.6, kDarkTimber);
  canvas.polygon({{-50, -58}, {-38, -58}, {-33, -44}, {-55, -44}}, rgb(0xffe9b8));
  canvas.line({31, 0}, {31, -14}, 3, kDarkTimber);
  canvas.ellipse({31, -15}, {10, 2}, kDarkTimber);
  canvas.roundedRect({28, -22, 6, 5}, 1.6, kPaint);
  drawHearth(canvas, prop.scene.clock);
}

} // namespace

std::vector<PropArt> undergroundProps() {
  return {{"mole-parlour", PropLayer::behind, drawParlour},
          {"carrots", PropLayer::onGround, drawCarrots},
          {"buried-bone", PropLayer::onGround, drawBone},
          {"buried-teapot", PropLayer::onGround, drawTeapot},
          {"buried-boot", PropLayer::onGround, drawBoot},
          {"earthworm", PropLayer::onGround, drawWorm}};
}

} // namespace pcat::view::garden
