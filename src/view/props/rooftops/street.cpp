// What any street has: windows, chimneys, washing and a water tower.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

void drawSashWindow(const PropScene& prop, double luck) {
  Canvas& canvas = prop.canvas;
  const Colour frame = rgb(0x3a2642);
  const Colour shutter = luck < 0.5 ? rgb(0x44606f) : rgb(0x59456f);
  canvas.rect({-3.5, -1, 23, 18}, shutter);
  canvas.rect({1.5, -2, 13, 19}, frame);
  canvas.rect({-0.5, 17, 17, 1.8}, rgb(0x8f7180));
  if (luck < 0.55) {
    const auto lit = prop.scene.lit();
    canvas.gradient({2.7, -0.8, 10.6, 16.6}, rgb(0xe9a264), rgb(0xf3cb84));
  } else {
    canvas.gradient({2.7, -0.8, 10.6, 16.6}, rgb(0x4b3a68), rgb(0x6d5187));
  }
  if (luck < 0.1) { // Somebody's cat is indoors already.
    canvas.circle({8, 13}, 3, frame);
    canvas.triangle({5, 13}, {5.2, 8.2}, {8, 11}, frame);
    canvas.triangle({11, 13}, {10.8, 8.2}, {8, 11}, frame);
  } else {
    canvas.rect({7.5, -1, 1, 17}, frame);
  }
  canvas.rect({2, 6, 12, 1}, frame);
}

} // namespace

void drawHouseWindows(const PropScene& prop) {
  forEachBay(prop, {0, 0, prop.width, prop.height}, {48, 48}, [&](int column, int row) {
    const Canvas::Local local(prop.canvas, {-8, 16}, 1);
    drawSashWindow(prop, chance(prop.seed, column, row));
  });
}

void drawChimneyStack(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour brick = rgb(0xb9707f);
  for (int puff = 0; puff < 4; ++puff) {
    const double age = cycle(prop.scene.clock / 5 + puff / 4.0 + chance(prop.seed));
    canvas.circle({9 - 22 * age * age, 2 - 30 * age}, 2.5 + 6 * age,
                  faded(kCream, 0.4 * (1 - age)));
  }
  for (int pot = 0; pot * 10 + 12 < prop.width; ++pot) {
    const double x = 9 + pot * 10.0;
    const double top = 2 + 5 * chance(prop.seed, pot);
    canvas.polygon({{x - 2.2, top}, {x + 2.2, top}, {x + 3.2, 15}, {x - 3.2, 15}}, rgb(0xd98f84));
    canvas.rect({x - 3, top, 6, 1.6}, brick);
  }
  canvas.polygon({{5, 13}, {prop.width - 9, 13}, {prop.width - 3, 19}, {1, 19}}, brick);
  canvas.rect({3, 19, prop.width - 8, prop.height - 19}, brick);
  canvas.rect({3, 19, prop.width - 8, 2}, darker(brick, 0.14));
  canvas.rect({prop.width - 10, 21, 5, prop.height - 21}, lighter(brick, 0.12));
}

void drawAlleyWashing(const PropScene& prop) {
  constexpr std::array kCloths{rgb(0xf6d9d0), rgb(0xa9b3dc), rgb(0xe9a0a8)};
  Canvas& canvas = prop.canvas;
  canvas.curve({}, {prop.width / 2, 16}, {prop.width, 0}, 0.7, 0.7, kIron);
  for (int piece = 1; piece * 16 + 8 < prop.width; ++piece) {
    const double share = piece * 16 / prop.width;
    const Colour cloth = kCloths[(prop.seed + piece) % 3];
    const Canvas::Local local(canvas, {piece * 16.0, 32 * share * (1 - share)}, {1, 1},
                              0.1 + 0.1 * wave(prop.scene.clock, 2.2, share));
    if (piece % 2 == 0) {
      canvas.polygon({{-4, 0}, {4, 0}, {7, 4}, {-7, 4}}, cloth);
      canvas.polygon({{-3.6, 0}, {3.6, 0}, {4, 12}, {-4, 12}}, cloth);
    } else {
      for (const double side : {-1.0, 1.0})
        canvas.line({side * 1.8, 1.6}, {side * 2.8, 13}, 3.6, cloth);
    }
  }
}

void drawWaterTower(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double middle = prop.width / 2;
  const double floor = prop.width * 1.15;
  for (const double side : {-1.0, 1.0})
    drawGirder(canvas, {middle + side * middle * 0.4, floor},
               {middle + side * middle * 0.6, prop.height}, middle * 0.7, middle * 0.8,
               static_cast<int>((prop.height - floor) / 40) + 1, kOldWood);
  const Canvas::Local local(canvas, {middle, 0}, prop.width / 100);
  canvas.ellipse({0, 110}, {42, 12}, darker(kOldWood, 0.1));
  for (int stave = 0; stave < 10; ++stave)
    canvas.rect({-43 + stave * 8.6, 34, 8.7, 76},
                mix(kOldWood, rgb(0xe0a08c), stave / 11.0 + (stave % 2) * 0.1));
  for (const double y : {48.0, 72.0, 90.0, 103.0})
    canvas.curve({-43, y}, {0, y + 7}, {43, y}, 1.3, 1.3, kIron);
  canvas.polygon({{0, 6}, {50, 36}, {0, 40}, {-50, 36}}, kSlate);
  canvas.polygon({{0, 6}, {50, 36}, {16, 39}}, lighter(kSlate, 0.16));
  canvas.stroke({{0, 8}, {0, -4}}, 1.4, kIron);
  canvas.circle({0, 0}, 2.4, kIron);
  const double fall = cycle(prop.scene.clock / 1.6); // It has always leaked.
  canvas.ellipse({-20, 120 + 70 * fall * fall}, {1, 1.8}, faded(kCream, 1 - fall));
}

/// Crooked poles for loose tiles to rest on, which go in the top row of its box.
void drawShoring(const PropScene& prop) {
  const int poles = static_cast<int>(prop.width / 40) + 1;
  for (int pole = 0; pole < poles; ++pole) {
    const Point top{(pole + 0.5) * prop.width / poles, 14};
    const Point foot{top.x + 16 * (chance(prop.seed, pole) - 0.5), prop.height};
    prop.canvas.stroke({top, foot}, 2.6, kOldWood);
    prop.canvas.stroke({top - Point{7, 0}, top + Point{0, 13}, top + Point{7, 0}}, 1.5, kOldWood);
  }
}

/// The bare gable of a house whose roof has gone.
void drawRuin(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour wall = rgb(0xc2828c);
  const double eaves = prop.width * 0.4;
  const Point ridge{prop.width / 2, 0};
  canvas.stroke({{0, eaves}, ridge, mix(ridge, {prop.width, eaves}, 0.6)}, 4, kOldWood);
  canvas.stroke({ridge, {ridge.x, prop.height}}, 3, kOldWood);
  canvas.stroke({ridge / 2 + Point{0, eaves / 2}, {ridge.x, eaves}}, 2.4, kOldWood);
  for (int strip = 0; strip * 12 < prop.width; ++strip) {
    const double top =
        eaves + 6 * std::floor(strip * 0.8 * chance(prop.seed, 1) + 3 * chance(prop.seed, strip));
    canvas.rect({strip * 12.0, top, 12, prop.height - top}, wall);
  }
  forEachBay(
      prop, {6, eaves + 64, prop.width - 12, prop.height - eaves - 64}, {40, 52},
      [&](int column, int row) {
        drawRoundArch(canvas, {-9, 0, 18, 30}, darker(wall, 0.16));
        if (chance(prop.seed, column, row) < 0.6)
          for (const double side : {-1.0, 1.0})
            canvas.stroke({{-12, 17 - side * 7}, {12, 17 + side * 6}}, 3.4, lighter(wall, 0.14));
      });
}

/// A patch of wall that hides a way in, and shows one loose brick to those who look.
void drawFalseWall(const PropScene& prop) {
  const Palette& palette = prop.scene.palette;
  prop.canvas.rect({0, 0, prop.width, prop.height}, palette.ground);
  for (int row = 0; row * 8 < prop.height; ++row)
    for (int column = 0; column * 16 < prop.width; ++column)
      if (chance(prop.seed, column, row) < 0.6)
        prop.canvas.rect({column * 16 + 1.0 + row % 2 * 6, row * 8 + 2.0, 7, 3}, palette.pattern);
  prop.canvas.rect({prop.width / 2 - 2, prop.height - 9, 7, 3}, kLamp);
}

} // namespace pcat::view::rooftops
