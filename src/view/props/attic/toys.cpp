// The doll's house and the toy railway.
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

/// Stripes over a panelled dado. Rooms side by side get different colours.
void drawWallpaper(const PropScene& prop) {
  constexpr double kStripe = 32;
  constexpr double kDado = 44;
  Canvas& canvas = prop.canvas;
  const Colour paper = mix(dyeOf(prop), rgb(0xf3dcc4), 0.45);
  const Colour panel = darker(paper, 0.14);
  canvas.gradient({0, 0, prop.width, prop.height - kDado}, darker(paper, 0.12), paper);
  canvas.rect({0, prop.height - kDado, prop.width, kDado}, panel);
  for (int stripe = 0; (stripe + 1) * kStripe <= prop.width; ++stripe) {
    const double x = stripe * kStripe;
    canvas.rect({x + 11, 0, 10, prop.height - kDado}, faded(kCream, 0.13));
    canvas.rect({x + 4, prop.height - kDado + 7, kStripe - 8, kDado - 14}, darker(paper, 0.09));
  }
}

/// One of the cat's past lives, in a ruff, a crown or a top hat.
void drawPortrait(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 64);
  const Colour fur = dusty(0x3a3350);
  canvas.stroke({{-12, -54}, {0, -68}, {12, -54}}, 0.8, kWalnut);
  canvas.ellipse({0, -30}, {24, 30}, kBrass);
  canvas.ellipse({0, -30}, {20, 26}, lighter(dyeOf(prop, 1), 0.25));
  canvas.ellipse({0, -14}, {11, 9}, dyeOf(prop, 2));
  canvas.ellipse({0, -21}, {13, 4}, kLinen);
  canvas.ellipse({0, -30}, {11, 9.5}, fur);
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{10.5 * side, -32}, {10 * side, -45}, {2 * side, -38}}, fur);
    canvas.arc({4.6 * side, -31.5}, 2.4, 0, kPi, 1, kBrass);
  }
  const double luck = chance(prop.seed, 3);
  if (luck < 0.33) {
    canvas.rect({-4.5, -51, 9, 12}, kWalnut);
    canvas.rect({-7.5, -40.5, 15, 2}, kWalnut);
  } else if (luck < 0.66) {
    for (const double x : {-5.0, 0.0, 5.0})
      canvas.polygon({{x, -48}, {4, -38}, {-4, -38}}, kBrass);
  }
}

void drawDresser(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.roundedRect({-34, -100, 68, 70}, 8, kOak);
  canvas.rect({-29, -92, 58, 54}, lighter(kOak, 0.12));
  for (const double shelf : {-70.0, -46.0}) {
    for (const double x : {-18.0, 0.0, 18.0}) {
      canvas.circle({x, shelf - 8}, 8, kLinen);
      canvas.circle({x, shelf - 8}, 4, kZinc);
    }
    canvas.rect({-30, shelf, 60, 3}, kOak);
  }
  canvas.rect({-37, -38, 74, 38}, kOak);
  for (const double x : {-32.0, 2.0})
    canvas.roundedRect({x, -32, 30, 27}, 3, lighter(kOak, 0.12));
}

void drawBath(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 64);
  canvas.stroke({{38, -30}, {38, -58}, {26, -62}, {20, -54}}, 3, kBrass);
  for (int bubble = 0; bubble < 6; ++bubble)
    canvas.circle({-30 + 11.0 * bubble, -36 - 4 * chance(bubble)}, 6 + 3 * chance(bubble, 1),
                  lighter(kLinen, 0.3));
  for (const double x : {-28.0, 28.0})
    canvas.line({x, -10}, {x * 1.2, -2}, 4, kBrass);
  canvas.roundedRect({-42, -36, 84, 30}, 14, kZinc);
  canvas.line({-44, -33}, {44, -33}, 6, kLinen);
}

void drawFourPoster(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Colour drape = dyeOf(prop);
  canvas.ellipse({-30, -38}, {13, 7}, kLinen, 0.3);
  canvas.roundedRect({-46, -34, 92, 22}, 5, kLinen);
  canvas.roundedRect({-20, -38, 66, 28}, 7, drape);
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{48 * side, -90}, {22 * side, -90}, {46 * side, -48}}, drape);
    canvas.line({48 * side, -98}, {48 * side, -2}, 4, kOak);
  }
  for (int swag = 0; swag < 6; ++swag)
    canvas.ellipse({-40 + 16.0 * swag, -89}, {9, 7}, lighter(drape, 0.12));
  canvas.rect({-50, -96, 100, 6}, kOak);
}

void drawRockingHorse(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Canvas::Local rocking(canvas, {}, {1, 1}, 0.05 * wave(prop.scene.clock, 2.8));
  canvas.curve({-28, -56}, {-50, -62}, {-46, -28}, 8, 2, kWalnut);
  canvas.curve({30, -94}, {10, -88}, {12, -60}, 7, 9, kWalnut);
  for (const double x : {-34.0, -24.0, 24.0, 34.0})
    canvas.line({x * 0.6, -46}, {x, -10}, 6, darker(kLinen, std::abs(x) < 30 ? 0.1 : 0));
  canvas.curve({-56, -18}, {0, 12}, {56, -18}, 5, 5, kDyes[0]);
  canvas.ellipse({0, -50}, {31, 14}, kLinen);
  canvas.line({20, -54}, {29, -82}, 16, kLinen);
  canvas.line({31, -85}, {46, -73}, 13, kLinen);
  canvas.polygon({{25, -90}, {29, -101}, {34, -90}}, kLinen);
  canvas.circle({35, -85}, 1.8, kWalnut);
  canvas.ellipse({-2, -57}, {12, 9}, kDyes[1]);
  canvas.curve({43, -73}, {26, -58}, {8, -62}, 1.2, 1.2, kDyes[0]);
}

void drawToyTrain(const PropScene& prop, Point rail) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, rail);
  canvas.roundedRect({-22, -17, 26, 13}, 4, kDyes[0]);
  canvas.rect({-4, -25, 5, 9}, kDyes[0]);
  for (int car = 0; car < 4; ++car) {
    const double x = -32 - 28.0 * car;
    canvas.rect({x, -22, car == 0 ? 14.0 : 25, 18}, kDyes[car]);
    for (const double wheel : {6.0, 20.0})
      canvas.circle({x + wheel, -3.5}, 3.5, kWalnut);
    const auto lit = prop.scene.lit();
    canvas.rect({x + 4, -18, car == 0 ? 6.0 : 17, 6}, faded(prop.scene.palette.light, 0.6));
  }
  for (int puff = 0; puff < 4; ++puff) {
    const double age = cycle(prop.scene.clock * 0.7 + puff / 4.0);
    canvas.circle({-2 - 40 * age, -28 - 16 * age}, 3 + 5 * age, faded(kLinen, 1 - age));
  }
}

/// A trestle of toy bricks, with a train that shunts along the top.
void drawViaduct(const PropScene& prop) {
  constexpr double kSpan = 64;
  constexpr double kTrainLength = 120;
  Canvas& canvas = prop.canvas;
  const Colour stone = dusty(0x9a6a70);
  for (int pier = 0; pier * kSpan <= prop.width; ++pier) {
    const double x = pier * kSpan;
    canvas.rect({x - 7, 0, 14, prop.height}, stone);
    if (x + kSpan <= prop.width)
      canvas.arc({x + kSpan / 2, 38}, 31, kPi, kTurn, 12, stone);
  }
  canvas.rect({-10, 0, prop.width + 20, 12}, stone);
  const double along = 0.5 + 0.5 * wave(prop.scene.clock, 16, chance(prop.seed));
  drawToyTrain(prop, {mix(kTrainLength, prop.width, along), 0});
}

void drawStation(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.rect({-48, -44, 96, 44}, kDyes[0]);
  canvas.polygon({{-42, -60}, {42, -60}, {56, -42}, {-56, -42}}, kDyes[1]);
  canvas.rect({-13, -82, 26, 82}, lighter(kDyes[0], 0.12));
  canvas.polygon({{0, -102}, {18, -81}, {-18, -81}}, kDyes[1]);
  canvas.roundedRect({-8, -28, 16, 28}, 4, kWalnut);
  const auto lit = prop.scene.lit();
  const Colour glow = mix(prop.scene.palette.light, kOak, 0.35);
  for (const double x : {-41.0, -27.0, 19.0, 33.0})
    canvas.roundedRect({x, -32, 8, 16}, 3, glow);
  canvas.circle({0, -66}, 9, glow);
  canvas.stroke({{0, -73}, {0, -66}, {-3, -70}}, 1.2, kWalnut);
}

} // namespace

std::vector<PropArt> toys() {
  return {{"doll-wallpaper", PropLayer::behind, drawWallpaper},
          {"cat-portrait", PropLayer::behind, drawPortrait},
          {"doll-dresser", PropLayer::behind, drawDresser},
          {"doll-bath", PropLayer::behind, drawBath},
          {"doll-bed", PropLayer::behind, drawFourPoster},
          {"rocking-horse", PropLayer::behind, drawRockingHorse},
          {"toy-viaduct", PropLayer::behind, drawViaduct},
          {"toy-station", PropLayer::behind, drawStation}};
}

} // namespace pcat::view::attic
