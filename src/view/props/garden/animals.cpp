// The garden's harmless neighbours.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

/// Shut for a moment every few seconds.
bool isBlinking(const PropScene& prop) {
  return cycle(prop.scene.clock / 4 + chance(prop.seed) / 2) > 0.96;
}

/// It leans out of its hill, in a miner's helmet.
void drawMole(const PropScene& prop) {
  constexpr Colour kVelvet = rgb(0x7a7388);
  constexpr Colour kSkin = rgb(0xf4b3b4);
  constexpr Colour kHelmet = rgb(0xf3cd68);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 112);
  const Canvas::Local bob(canvas, {0, 2 * breeze(prop)}, {1, 1}, -0.08);
  canvas.line({0, -4}, {0, -58}, 62, kVelvet);
  canvas.ellipse({-4, -14}, {20, 24}, lighter(kVelvet, 0.18));
  canvas.ellipse({-9, -54}, {17, 11}, lighter(kVelvet, 0.35));
  for (const double side : {-1.0, 1.0}) {
    const Point eye{-7 + side * 11, -68};
    canvas.circle(eye, 9, rgb(0xdcecf2));
    canvas.ellipse(eye + Point{-2, 1}, {2.2, isBlinking(prop) ? 0.5 : 2.6}, kInk);
    canvas.ring(eye, 9, 1.8, rgb(0xc79a4a));
    for (const double droop : {-3.0, 3.0})
      canvas.line({-11 + side * 12, -54}, {-11 + side * 32, -54 + 2 * droop}, 0.7, kPaint);
    // The near paw waves.
    const double lift = side < 0 ? 0.35 * wave(prop.scene.clock, 1.1) : 0;
    const Canvas::Local paw(canvas, {side * 29, -34}, {1, 1}, side * 0.7 + lift);
    canvas.ellipse({0, -3}, {9, 8}, kSkin);
    for (const double finger : {-6.0, -2.0, 2.0, 6.0})
      canvas.line({finger, -6}, {finger * 1.4, -14}, 3.4, kSkin);
  }
  canvas.rect({-14, -48, 7, 6}, kWhite);
  canvas.ellipse({-12, -57}, {7, 5.4}, kPetal);
  canvas.ellipse({0, -88}, {25, 12}, kHelmet);
  canvas.line({-31, -81}, {29, -81}, 5, darker(kHelmet, 0.1));
  canvas.glow({-9, -92}, 22, faded(kCream, 0.7));
  canvas.circle({-9, -92}, 5.5, kCream);
}

void drawOwl(const PropScene& prop) {
  constexpr Colour kFeathers = rgb(0xb08d68);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 48);
  canvas.ellipse({0, -24}, {22, 25}, kDarkTimber);
  canvas.ellipse({0, -24}, {19, 22}, rgb(0x54403c));
  canvas.ellipse({0, -19}, {14, 17}, kFeathers);
  canvas.ellipse({0, -12}, {8.5, 9}, lighter(kFeathers, 0.45));
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{side * 4, -34}, {side * 13, -41}, {side * 12, -27}}, kFeathers);
    canvas.circle({side * 5.6, -27}, 5.8, kPaint);
    // It is only half awake.
    const bool shut = side > 0 || isBlinking(prop);
    canvas.ellipse({side * 5.6, -27}, {3, shut ? 0.6 : 3}, kInk);
  }
  canvas.polygon({{-2, -23}, {2, -23}, {0, -18}}, rgb(0xe9a35c));
}

void drawNest(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  for (const double x : {-7.0, 0.0, 7.0})
    canvas.ellipse({x, -11}, {3.8, 5}, rgb(0xb5e0e6), x / 20);
  canvas.ellipse({0, -4}, {16, 6}, kTimber);
  for (const double y : {-7.0, -4.0, -1.0})
    canvas.line({-17 - y / 2, y}, {18, -7 - y}, 1, lighter(kTimber, 0.35));
}

/// Two chicks look out of a hole in a hedge or a wall.
void drawWrens(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 32);
  canvas.ellipse({0, -15}, {15, 12}, faded(kInk, 0.55));
  for (const double side : {-1.0, 1.0}) {
    const Point head{side * 6, -13 + 1.5 * side * breeze(prop)};
    canvas.circle(head, 5.6, kTimber);
    for (const double eye : {-2.2, 2.2})
      canvas.circle(head + Point{eye, -1}, 0.9, kInk);
    canvas.polygon({head + Point{-1.4, 0.4}, head + Point{1.4, 0.4}, head + Point{0, 3}},
                   rgb(0xf3cd68));
  }
  canvas.ellipse({0, -5}, {13, 3.4}, kDarkTimber);
}

void drawFireflies(const PropScene& prop) {
  const double clock = prop.scene.clock;
  const auto lit = prop.scene.lit();
  inRow(prop, 30, [&](int number, double x) {
    const double luck = chance(prop.seed, number);
    const Point at{x + 9 * wave(clock, 7, luck), prop.height * luck + 6 * wave(clock, 5, 3 * luck)};
    prop.canvas.glow(at, 9, faded(rgb(0xd8ff8a), 0.45 + 0.3 * wave(clock, 2, 5 * luck)));
    prop.canvas.circle(at, 1, rgb(0xf4ffd0));
  });
}

void drawButterflies(const PropScene& prop) {
  constexpr std::array kWings{kPaint, rgb(0xc3a6ee), kPetal};
  const double clock = prop.scene.clock;
  inRow(prop, 44, [&](int number, double x) {
    const double luck = chance(prop.seed, number);
    const Point at{x + 16 * wave(clock, 6, luck), prop.height * luck + 7 * wave(clock, 2.3, luck)};
    const Canvas::Local body(prop.canvas, at, {0.7 + 0.3 * wave(clock, 0.4, luck), 1}, luck - 0.5);
    for (const double side : {-1.0, 1.0}) {
      prop.canvas.ellipse({side * 2.8, -1.6}, {3.2, 2.2}, kWings[number % 3], -side * 0.7);
      prop.canvas.circle({side * 2, 2}, 1.8, darker(kWings[number % 3], 0.1));
    }
    prop.canvas.line({0, -2}, {0, 2.6}, 1, kDarkTimber);
  });
}

/// A straw hive on a stool, and its bees.
void drawBeehive(const PropScene& prop) {
  constexpr Colour kStraw = rgb(0xe6c47c);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 48);
  for (const double side : {-1.0, 1.0})
    canvas.line({side * 8, -12}, {side * 12, 0}, 2.6, kTimber);
  for (int coil = 0; coil < 5; ++coil) {
    const Point end{12 - 0.6 * coil * coil, -15 - 5.4 * coil};
    canvas.line({-end.x, end.y}, end, 7, darker(kStraw, 0.1 * (coil % 2)));
  }
  canvas.circle({0, -16}, 3.6, kDarkTimber);
  for (int bee = 0; bee < 4; ++bee) {
    const Point at{24 * wave(prop.scene.clock, 3, bee / 4.0),
                   -32 + 13 * wave(prop.scene.clock, 1.9, chance(bee))};
    canvas.circle(at - Point{0, 1.6}, 1.2, kWhite);
    canvas.ellipse(at, {2, 1.3}, rgb(0xd9a53c));
  }
}

} // namespace

std::vector<PropArt> animalProps() {
  return {{"mole", PropLayer::behind, drawMole},
          {"oak-owl", PropLayer::behind, drawOwl},
          {"bird-nest", PropLayer::behind, drawNest},
          {"wrens", PropLayer::onGround, drawWrens},
          {"butterflies", PropLayer::behind, drawButterflies},
          {"beehive", PropLayer::behind, drawBeehive},
          {"fireflies", PropLayer::behind, drawFireflies}};
}

} // namespace pcat::view::garden
