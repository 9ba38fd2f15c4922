// The vegetable patch.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

constexpr Colour kStraw = rgb(0xf2d478);

void drawStraw(Canvas& canvas, Point root, double angle) {
  for (const double spread : {-0.6, -0.2, 0.2, 0.6})
    canvas.line(root, root + toward(angle + spread) * 9, 1.8, kStraw);
}

/// Its arms are three tiles up and its hat six, so that planks can lie along them.
void drawScarecrow(const PropScene& prop) {
  constexpr Colour kShirt = rgb(0x7ea6cf);
  constexpr Colour kSacking = rgb(0xecd2a2);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 112);
  canvas.rect({-2.5, -60, 5, 60}, kDarkTimber);
  for (const double side : {-1.0, 1.0}) {
    drawStraw(canvas, {side * 46, -39}, kPi / 2 - side * 1.1);
    drawStraw(canvas, {side * 9, -14}, kPi / 2 + 0.15 * breeze(prop));
    canvas.polygon({{0, -54}, {side * 47, -46}, {side * 47, -33}, {0, -35}}, kShirt);
  }
  canvas.polygon({{-15, -54}, {15, -54}, {18, -12}, {-18, -12}}, kShirt);
  canvas.rect({4, -30, 9, 9}, kTerracotta);
  canvas.stroke({{-17, -19}, {17, -19}}, 2, kStraw);
  for (const double y : {-40.0, -33.0, -26.0})
    canvas.circle({-3, y}, 1.4, kPaint);
  for (const double side : {-1.0, 1.0})
    drawStraw(canvas, {side * 14, -86}, kPi / 2 - side * 0.9);
  canvas.ellipse({0, -73}, {17, 18}, kSacking);
  canvas.line({-10, -55}, {10, -55}, 5, rgb(0xe2766c));
  canvas.curve({8, -55}, {16, -58}, {24, -53 + 3 * breeze(prop)}, 5, 2, rgb(0xe2766c));
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 6.5, -77}, 3 + side * 0.5, kDarkTimber);
    canvas.circle({side * 11, -69}, 2.8, faded(kPetal, 0.7));
  }
  canvas.polygon({{-1.5, -74}, {-9, -70}, {0, -70}}, kTerracotta);
  canvas.curve({-8, -66}, {0, -59}, {8, -66}, 1.1, 1.1, kDarkTimber);
  canvas.polygon({{-16, -95}, {16, -95}, {18, -86}, {-18, -86}}, darker(kStraw, 0.15));
  canvas.line({-27, -86}, {27, -86}, 3.4, darker(kStraw, 0.08));
}

void drawCabbages(const PropScene& prop) {
  inRow(prop, 18, [&](int number, double x) {
    const Colour colour = chance(prop.seed, number) < 0.35 ? rgb(0xa98bc0) : rgb(0x8cc79a);
    const Point foot{x, prop.height};
    for (const double side : {-1.0, 1.0})
      prop.canvas.ellipse(foot + Point{side * 4.5, -3.5}, {5.5, 3}, darker(colour, 0.15),
                          -side * 0.7);
    prop.canvas.circle(foot + Point{0, -5}, 5, colour);
    prop.canvas.arc(foot + Point{3, -3}, 5, 3, 4.7, 0.8, lighter(colour, 0.5));
  });
}

void drawPumpkin(const PropScene& prop) {
  constexpr Colour kRind = rgb(0xe9a35c);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  canvas.curve({0, -18}, {0, -25}, {5, -26}, 3.4, 2.2, kDarkLeaf);
  drawOvalLeaf(canvas, {0, -21}, 3.3, 13, kLeaf);
  for (const double rib : {-8.0, 8.0, -4.0, 4.0, 0.0})
    canvas.ellipse({rib, -10}, {7 - (rib == 0 ? 2 : 0.0), 10.5}, darker(kRind, std::abs(rib) / 60));
}

void drawBeanPoles(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point top{prop.width / 2, 4};
  for (int pole = 0; pole < 3; ++pole) {
    const Point foot{prop.width * pole / 2, prop.height};
    canvas.stroke({foot, top}, 1.8, lighter(kTimber, 0.2));
    for (int leaf = 0; leaf < 7; ++leaf) {
      const Point stem = mix(foot, top, (leaf + chance(prop.seed, pole, leaf)) / 8);
      const double angle = (leaf % 2 == 0 ? 0.5 : 2.6) + 0.15 * breeze(prop, leaf);
      drawOvalLeaf(canvas, stem, angle, 11, leaf % 3 == 0 ? kLightLeaf : kDarkLeaf);
      if ((leaf + pole) % 3 == 0)
        canvas.circle(stem, 1.6, rgb(0xee7d6b));
    }
  }
}

} // namespace

std::vector<PropArt> vegetableProps() {
  return {{"scarecrow", PropLayer::behind, drawScarecrow},
          {"cabbages", PropLayer::behind, drawCabbages},
          {"pumpkin", PropLayer::behind, drawPumpkin},
          {"bean-poles", PropLayer::behind, drawBeanPoles}};
}

} // namespace pcat::view::garden
