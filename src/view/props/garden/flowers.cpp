// Flowers, and other plants that are smaller than a tree.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

void drawTulips(const PropScene& prop) {
  constexpr std::array kColours{kPetal, rgb(0xfbe08a), rgb(0xc3a6ee), kPaint};
  inRow(prop, 10, [&](int number, double x) {
    Canvas& canvas = prop.canvas;
    const Canvas::Local local(canvas, {x, prop.height}, {1, 1}, 0.08 * breeze(prop, number));
    const double top = -prop.height * (0.35 + 0.3 * chance(prop.seed, number));
    const Colour colour = kColours[(prop.seed + number / 2) % kColours.size()];
    canvas.stroke({{0, 0}, {0, top}}, 1, kDarkLeaf);
    canvas.triangle({0, 0}, {-5, -10}, {-1, -6}, kDarkLeaf);
    canvas.triangle({0, 0}, {5, -8}, {1, -5}, kLeaf);
    canvas.ellipse({-1, top - 2}, {2.2, 3.8}, darker(colour, 0.1), -0.2);
    canvas.ellipse({1, top - 2}, {2.2, 3.8}, colour, 0.2);
  });
}

void drawSunflower(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point foot{prop.width / 2, prop.height};
  const Point head{foot.x + 3 * breeze(prop), 18};
  canvas.curve(foot, {foot.x - 5, prop.height / 2}, head, 3, 2.2, kDarkLeaf);
  for (int leaf = 0; leaf < 3; ++leaf)
    drawOvalLeaf(canvas, mix(foot, head, 0.2 + 0.2 * leaf) - Point{2, 0},
                 leaf % 2 == 0 ? -0.4 : 3.5, 19, kDarkLeaf);
  for (int pair = 0; pair < 6; ++pair)
    canvas.ellipse(head, {17, 3.8}, pair % 2 == 0 ? rgb(0xf9df7e) : rgb(0xf3cd68), kPi * pair / 6);
  canvas.circle(head, 8.5, kDarkTimber);
  canvas.ring(head, 4.6, 1.4, kTimber);
}

void drawRose(Canvas& canvas, Point centre, Colour colour) {
  for (const double angle : {0.6, 2.9})
    drawOvalLeaf(canvas, centre, angle + centre.x, 9, kLeaf);
  canvas.circle(centre, 3.6, colour);
  canvas.arc(centre, 1.7, centre.y, centre.y + 4.4, 0.8, darker(colour, 0.22));
}

void drawRoses(const PropScene& prop) {
  const Point root{prop.width / 2, prop.height};
  const auto bloom = [&](int number) {
    return Point{prop.width * (0.14 + 0.18 * number),
                 prop.height * (0.15 + 0.6 * chance(prop.seed, number))};
  };
  for (int number = 0; number < 5; ++number)
    prop.canvas.curve(root, {root.x, bloom(number).y + 8}, bloom(number), 1.4, 0.8, kDarkLeaf);
  for (int number = 0; number < 5; ++number)
    drawRose(prop.canvas, bloom(number), chance(prop.seed) < 0.6 ? kPetal : kPaint);
}

/// A fan of laths.
void drawTrellis(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point foot{prop.width / 2, prop.height};
  const auto at = [&](int lath, double share) {
    return mix(foot, {prop.width * lath / 4, 5.0 * (lath - 2) * (lath - 2)}, share);
  };
  for (int lath = 0; lath < 5; ++lath)
    canvas.stroke({foot, at(lath, 1)}, 2, faded(kPaint, 0.8));
  for (const double share : {0.4, 0.65, 0.9}) {
    canvas.stroke({at(0, share), at(1, share), at(2, share), at(3, share), at(4, share)}, 1.6,
                  faded(kPaint, 0.8));
    for (int lath = 0; lath < 5; ++lath)
      drawRose(canvas, at(lath, share - 0.2 * chance(prop.seed, lath)), kPetal);
  }
}

void drawFerns(const PropScene& prop) {
  inRow(prop, 9, [&](int number, double x) {
    const double angle = -kPi / 2 + 0.9 * (chance(prop.seed, number) - 0.5);
    const Canvas::Local local(prop.canvas, {x, prop.height + 2}, {1, 1},
                              angle + 0.05 * breeze(prop, number));
    const Colour colour = mix(kDarkLeaf, kLeaf, chance(prop.seed, number, 1));
    for (int pair = 0; pair < 6; ++pair) {
      const double along = prop.height * pair / 7;
      const double half = 10 - 1.4 * pair;
      prop.canvas.quad({along, 0}, {along + 9, -half}, {along + 9, 0}, {along + 9, half}, colour);
    }
  });
}

void drawBulrushes(const PropScene& prop) {
  inRow(prop, 9, [&](int number, double x) {
    const double top = prop.height * 0.5 * chance(prop.seed, number);
    const Point tip{x + 0.5 * (x - prop.width / 2) + 2.5 * breeze(prop, number), top};
    const bool flowering = number % 2 == 0;
    prop.canvas.curve({x, prop.height}, {x, top + 20}, tip, flowering ? 1.6 : 3.6, 0.6, kDarkLeaf);
    if (flowering)
      prop.canvas.line(tip + Point{0, 4}, mix(tip, {x, top + 40}, 0.35), 3.6, kDarkTimber);
  });
}

void drawToadstools(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  for (const Point each : {Point{-4, 1.3}, {11, 0.8}, {-17, 0.55}}) {
    const Canvas::Local one(canvas, {each.x, 0}, {each.y, each.y}, each.x / 70);
    canvas.line({0, 0}, {0, -11}, 4.4, kPaint);
    canvas.polygon({{-10, -10}, {-8, -15}, {-3, -18}, {3, -18}, {8, -15}, {10, -10}},
                   rgb(0xdd8570));
    for (const Point spot : {Point{-4.5, -13}, {1, -15.5}, {5.5, -12.5}})
      canvas.circle(spot, 1.3, kPaint);
  }
}

/// It grows from a wall on its left.
void drawShelfFungus(const PropScene& prop) {
  for (int shelf = 0; shelf < 3; ++shelf) {
    const Point root{0, prop.height * (0.25 + 0.25 * shelf)};
    const double reach = prop.width * (shelf == 1 ? 0.5 : 0.3);
    prop.canvas.ellipse(root + Point{0, 1}, {reach - 1, 3.4}, rgb(0xead9b5));
    prop.canvas.ellipse(root, {reach, 2.6}, rgb(0xd9a066));
  }
}

} // namespace

std::vector<PropArt> flowerProps() {
  return {{"tulips", PropLayer::behind, drawTulips},
          {"sunflower", PropLayer::behind, drawSunflower},
          {"roses", PropLayer::onGround, drawRoses},
          {"rose-trellis", PropLayer::behind, drawTrellis},
          {"ferns", PropLayer::inFront, drawFerns},
          {"bulrushes", PropLayer::behind, drawBulrushes},
          {"toadstools", PropLayer::behind, drawToadstools},
          {"shelf-fungus", PropLayer::behind, drawShelfFungus}};
}

} // namespace pcat::view::garden
