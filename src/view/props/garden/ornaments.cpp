// Statues, stonework and clipped shrubs.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

void drawTopiaryCat(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 112);
  canvas.curve({12, -8}, {52, -12}, {34, -58}, 12, 9, kDarkLeaf);
  canvas.circle({34, -58}, 7, kDarkLeaf);
  canvas.ellipse({0, -27}, {26, 32}, kDarkLeaf);
  canvas.ellipse({-5, -34}, {13, 20}, kLeaf);
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{side * 23 - 4, -82}, {side * 22 - 4, -109}, {side * 4 - 4, -94}}, kDarkLeaf);
    canvas.ellipse({side * 9 - 5, -4}, {8, 5}, kLeaf);
  }
  canvas.ellipse({-4, -76}, {26, 21}, kDarkLeaf);
  for (int leaf = 0; leaf < 14; ++leaf)
    drawOvalLeaf(canvas, {-18 + 34 * chance(leaf, 1), -8 - 6.2 * leaf}, 6 * chance(leaf), 5, kLeaf);
  // Its eyes and nose are flowers.
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 10 - 4, -78}, 4.6, kPaint);
    canvas.circle({side * 10 - 4, -78}, 2, rgb(0xf3cd68));
    for (const double droop : {-3.0, 3.0})
      canvas.line({side * 12 - 4, -68}, {side * 33 - 4, -68 + droop}, 0.9, kLightLeaf);
  }
  canvas.circle({-4, -70}, 2.6, kPetal);
}

void drawTopiaryBall(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 64);
  canvas.rect({-1.2, -50, 2.4, 42}, kDarkTimber);
  for (const Point ball : {Point{13, -31}, {8.5, -54}}) {
    canvas.circle({0, ball.y}, ball.x, kDarkLeaf);
    canvas.circle({ball.x * 0.18, ball.y - ball.x * 0.2}, ball.x * 0.7, kLeaf);
  }
  canvas.polygon({{-8, -12}, {8, -12}, {6, 0}, {-6, 0}}, kTerracotta);
}

void drawPedestal(Canvas& canvas, double height) {
  canvas.polygon({{-2.4, -height}, {2.4, -height}, {4.4, 0}, {-4.4, 0}}, darker(kStonework, 0.1));
  canvas.roundedRect({-8, -4, 16, 5}, 1.5, kStonework);
}

void drawUrn(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 48);
  drawPedestal(canvas, 12);
  canvas.ellipse({0, -30}, {13, 8}, kDarkLeaf);
  canvas.polygon({{-12, -27}, {12, -27}, {9, -15}, {0, -10}, {-9, -15}}, kStonework);
  canvas.curve({9, -29}, {17, -26}, {14 + breeze(prop), -12}, 4, 1.4, kDarkLeaf);
  for (const Point bloom : {Point{-8, -32}, {-1, -36}, {7, -33}, {14, -22}})
    canvas.circle(bloom, 2.4, rgb(0xc3a6ee));
}

void drawBirdBath(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 48);
  drawPedestal(canvas, 24);
  canvas.ellipse({0, -25}, {15, 4.6}, kStonework);
  canvas.ellipse({0, -27}, {12, 1.8}, rgb(0x9fd9ea));
  // A robin, which dips to drink.
  const double dip = ramp(breeze(prop), 0.6, 1);
  const Canvas::Local robin(canvas, {-11, -29}, {1, 1}, 0.9 * dip);
  canvas.line({-2, -3}, {-8, -6}, 2, kDarkTimber);
  canvas.circle({0, -4}, 4.2, kDarkTimber);
  canvas.circle({1.6, -3.4}, 2.7, rgb(0xee7d6b));
  canvas.polygon({{3.4, -7}, {7, -6}, {3.8, -5}}, kInk);
}

void drawGnome(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  canvas.roundedRect({-5.5, -13, 11, 14}, 4, rgb(0x7ea6cf));
  canvas.polygon({{-5, -15}, {5, -15}, {3, -8}, {0, -5}, {-3, -8}}, kPaint);
  canvas.circle({0, -15}, 3.4, rgb(0xf4c9ac));
  canvas.curve({0, -17}, {0, -25}, {4, -29}, 10, 0.6, rgb(0xe2766c));
}

void drawFrogKing(const PropScene& prop) {
  constexpr Colour kBronze = rgb(0x9cc4b4);
  constexpr Colour kGilt = rgb(0xecd08a);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 80);
  for (const double side : {-1.0, 1.0})
    canvas.ellipse({side * 25, -13}, {11, 15}, darker(kBronze, 0.14), side * 0.5);
  canvas.ellipse({0, -22}, {24, 23}, kBronze);
  canvas.ellipse({0, -17}, {14, 15}, lighter(kBronze, 0.35));
  canvas.rect({-9, -64, 18, 10}, kGilt);
  for (const double x : {-9.0, 0.0, 9.0}) {
    canvas.polygon({{x, -73}, {x / 2 + 4.5, -63}, {x / 2 - 4.5, -63}}, kGilt);
    canvas.circle({x, -73}, 2, kGilt);
  }
  canvas.ellipse({0, -43}, {27, 14}, kBronze);
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 17, -55}, 8, kBronze);
    canvas.circle({side * 17, -55}, 5, lighter(kBronze, 0.6));
    canvas.line({side * 17 - 2.4, -55}, {side * 17 + 2.4, -55}, 2.4, darker(kBronze, 0.5));
    canvas.line({side * 16, -22}, {side * 13, -3}, 6, darker(kBronze, 0.07));
    canvas.ellipse({side * 16, -2}, {10, 2.8}, darker(kBronze, 0.07));
  }
  canvas.curve({-20, -43}, {0, -33}, {20, -43}, 1.6, 1.6, darker(kBronze, 0.4));
}

/// An archway into another alley of the maze, with a lamp at its far end.
void drawHedgeArch(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 96);
  for (int depth = 0; depth < 4; ++depth) {
    const double half = 32 - 6.5 * depth;
    const double top = -96 + 14.0 * depth;
    const Colour colour = mix(rgb(0x4c8a70), rgb(0xa9c98e), depth / 3.0);
    canvas.circle({0, top + half}, half, colour);
    canvas.rect({-half, top + half, 2 * half, -top - half}, colour);
  }
  canvas.polygon({{-8, -22}, {8, -22}, {32, 0}, {-32, 0}}, rgb(0x9fae8c));
  const auto lit = prop.scene.lit();
  canvas.glow({0, -38}, 26, faded(rgb(0xffe9a8), 0.45));
}

/// A slack string of small lamps.
void drawFairyLights(const PropScene& prop) {
  constexpr std::array kBulbs{rgb(0xffe9a8), rgb(0xffc2d4), rgb(0xbfe6ff)};
  Canvas& canvas = prop.canvas;
  canvas.curve({0, 0}, {prop.width / 2, 2 * prop.height}, {prop.width, 0}, 0.8, 0.8, kLeaf);
  const auto lit = prop.scene.lit();
  inRow(prop, 18, [&](int number, double x) {
    const double share = x / prop.width;
    const Point bulb{x, 2 + 4 * prop.height * share * (1 - share)};
    canvas.glow(bulb, 8, faded(kBulbs[number % 3], 0.4 + 0.15 * breeze(prop, 3 * number)));
    canvas.circle(bulb, 1.5, kBulbs[number % 3]);
  });
}

/// A sleeping moon in a cage of rings.
void drawMoonDial(const PropScene& prop) {
  constexpr Colour kSilver = rgb(0xe8ecff);
  constexpr Point kMoon{0, -70};
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 112);
  {
    const Canvas::Local larger(canvas, {}, 2);
    drawPedestal(canvas, 18);
  }
  const auto lit = prop.scene.lit();
  canvas.glow(kMoon, 70, faded(kSilver, 0.4));
  canvas.ring(kMoon, 34, 2.4, rgb(0xd9bd7e));
  for (int hour = 0; hour < 12; ++hour)
    canvas.circle(kMoon + toward(kTurn * hour / 12 + prop.scene.clock / 9) * 34, 2.6, kSilver);
  canvas.circle(kMoon, 21, kSilver);
  for (const double side : {-1.0, 1.0})
    canvas.arc(kMoon + Point{side * 8, -4}, 4, 0.4, 2.7, 1.2, rgb(0x8c94c2));
  canvas.arc(kMoon + Point{0, 4}, 6, 0.7, 2.4, 1.2, rgb(0x8c94c2));
}

} // namespace

std::vector<PropArt> ornamentProps() {
  return {{"topiary-cat", PropLayer::behind, drawTopiaryCat},
          {"topiary-ball", PropLayer::behind, drawTopiaryBall},
          {"stone-urn", PropLayer::behind, drawUrn},
          {"bird-bath", PropLayer::behind, drawBirdBath},
          {"gnome", PropLayer::behind, drawGnome},
          {"frog-king", PropLayer::behind, drawFrogKing},
          {"hedge-arch", PropLayer::behind, drawHedgeArch},
          {"fairy-lights", PropLayer::behind, drawFairyLights},
          {"moon-dial", PropLayer::behind, drawMoonDial}};
}

} // namespace pcat::view::garden
