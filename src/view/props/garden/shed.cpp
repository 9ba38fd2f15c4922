// What is kept in and round the potting shed.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

constexpr Colour kTin = rgb(0x93aab4);

void drawWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 64);
  canvas.quad({-24, -10}, {24, -10}, {60, 26}, {0, 26}, faded(kCream, 0.3), faded(kCream, 0));
  canvas.rect({-27, -60, 54, 50}, kPaint);
  canvas.gradient({-23, -56, 46, 42}, rgb(0x9fd9ea), rgb(0xe3f4d9));
  canvas.ellipse({-10, -44}, {9, 3.5}, kWhite);
  canvas.rect({-1.5, -56, 3, 42}, kPaint);
  canvas.rect({-23, -36, 46, 3}, kPaint);
  for (const double side : {-1.0, 1.0})
    canvas.polygon({{side * 25, -58}, {side * 7, -58}, {side * 19, -36}, {side * 25, -24}},
                   rgb(0xe58f86));
}

void drawHandle(Canvas& canvas, double length) {
  canvas.stroke({{0, -10}, {0, 6 - length}}, 2.2, kDarkTimber);
  canvas.roundedFrame({-4, -length, 8, 7}, 2.5, 1.6, kDarkTimber);
}

void drawSpadeAt(Canvas& canvas, Point tip, double lean) {
  const Canvas::Local local(canvas, tip, {1, 1}, lean);
  drawHandle(canvas, 44);
  canvas.roundedRect({-5.5, -14, 11, 16}, 2.5, kTin);
}

void drawSpade(const PropScene& prop) {
  const auto local = standUp(prop, 48);
  drawSpadeAt(prop.canvas, {0, 3}, 0.16);
}

void drawTools(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 64);
  drawSpadeAt(canvas, {-16, -2}, 0.1);
  canvas.stroke({{0, -12}, {3, -60}}, 2, kDarkTimber);
  canvas.polygon({{-2, -18}, {3, -18}, {8, 0}, {-8, 0}}, rgb(0xe3c47c));
  canvas.roundedRect({12, -17, 8, 17}, 1.5, kDarkLeaf);
  canvas.line({15, -3}, {24, -3}, 6, kDarkLeaf);
}

void drawPots(const PropScene& prop) {
  inRow(prop, 15, [&](int number, double x) {
    Canvas& canvas = prop.canvas;
    const Canvas::Local local(canvas, {x, prop.height}, 0.8 + 0.4 * chance(prop.seed, number));
    canvas.stroke({{0, -10}, {0, -17}}, 1, kDarkLeaf);
    for (const double angle : {-2.6, -0.55})
      drawOvalLeaf(canvas, {0, -15}, angle, 7, kDarkLeaf);
    if (number % 2 == 0)
      canvas.circle({0, -20}, 2.6, kPetal);
    canvas.polygon({{-5, -9}, {5, -9}, {3.6, 0}, {-3.6, 0}}, darker(kTerracotta, 0.1));
    canvas.rect({-6, -11, 12, 3}, kTerracotta);
  });
}

void drawWateringCan(const PropScene& prop) {
  constexpr Colour kEnamel = rgb(0x67a9b0);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  canvas.ring({-7, -11}, 6, 1.6, darker(kEnamel, 0.15));
  canvas.stroke({{4, -4}, {15, -17}}, 2.4, darker(kEnamel, 0.15));
  canvas.ellipse({15.5, -17.5}, {3.6, 1.6}, kStonework, 0.8);
  canvas.roundedRect({-8, -16, 14, 16}, 2, kEnamel);
  canvas.rect({-8, -12, 14, 1.4}, lighter(kEnamel, 0.3));
}

void drawWheelbarrow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  canvas.stroke({{-32, -20}, {20, -7}}, 2.2, kDarkTimber);
  canvas.stroke({{-12, -14}, {-15, 0}}, 2.2, kDarkTimber);
  canvas.ring({20, -7}, 5.8, 2.6, rgb(0x69707c));
  for (const Point apple : {Point{-9, -26}, {-1, -28}, {7, -27}, {15, -25}, {3, -33}})
    canvas.circle(apple, 4.6,
                  mix(rgb(0xe2766c), kLightLeaf, chance(static_cast<int>(apple.x)) / 2));
  canvas.polygon({{-17, -25}, {25, -25}, {12, -10}, {-11, -13}}, rgb(0x7ea6cf));
}

void drawLantern(const PropScene& prop) {
  constexpr Colour kIron = rgb(0x5d5260);
  Canvas& canvas = prop.canvas;
  const Canvas::Local swing(canvas, {prop.width / 2, 0}, {1, 1}, 0.04 * breeze(prop));
  const Point flame{0, prop.height - 18};
  canvas.stroke({{0, 0}, flame}, 0.8, kIron);
  const auto lit = prop.scene.lit();
  canvas.glow(flame, 34, faded(rgb(0xffe2a0), 0.45));
  canvas.ellipse(flame, {6, 5.4}, rgb(0xffc9a8));
  canvas.ellipse(flame, {3, 5.4}, rgb(0xfff0d2));
  for (const double end : {-6.4, 4.6})
    canvas.rect({-2.5, flame.y + end, 5, 1.8}, kIron);
}

} // namespace

std::vector<PropArt> shedProps() {
  return {{"shed-window", PropLayer::behind, drawWindow},
          {"garden-tools", PropLayer::behind, drawTools},
          {"spade", PropLayer::behind, drawSpade},
          {"flower-pots", PropLayer::behind, drawPots},
          {"watering-can", PropLayer::behind, drawWateringCan},
          {"wheelbarrow", PropLayer::behind, drawWheelbarrow},
          {"garden-lantern", PropLayer::behind, drawLantern}};
}

} // namespace pcat::view::garden
