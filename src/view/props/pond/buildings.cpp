// What stands on the shore, and what has run aground.
#include "view/props/pond/pond_props.hpp"

namespace pcat::view::pond {
namespace {

void drawWindow(const PropScene& prop, const Rect& pane) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  drawLampGlow(prop, pane.centre(), 2 * pane.width);
  canvas.rect(pane, kLamp);
  canvas.rect({pane.centre().x - 0.5, pane.top, 1, pane.height}, kTimber);
  canvas.rect({pane.left, pane.centre().y - 0.5, pane.width, 1}, kTimber);
}

/// A sail that hangs in tatters from a yard.
void drawTornSail(const PropScene& prop, Point middle, double half, double drop) {
  for (int strip = -3; strip < 3; ++strip) {
    const Point top = middle + Point{half * strip / 3, 0};
    const double flap = 3 * wave(prop.scene.clock, 3, strip * 0.1);
    const auto hem = [&](int salt) { return drop * (0.5 + 0.5 * chance(strip + salt, 7)); };
    prop.canvas.quad(top, top + Point{half / 3, 0}, top + Point{half / 3 + flap, hem(1)},
                     top + Point{flap, hem(0) * 0.8}, faded(kSnow, 0.3), faded(kSnow, 0.14));
  }
  prop.canvas.line(middle - Point{half + 5, 0}, middle + Point{half + 5, 0}, 3, kTimber);
}

} // namespace

void drawFishingHut(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {80, 80});
  for (int puff = 0; puff < 4; ++puff) {
    const double age = cycle(prop.scene.clock / 5 + puff / 4.0);
    canvas.circle({17 - 14 * age * age, -72 - 30 * age}, 2 + 6 * age,
                  faded(kSnow, 0.5 * (1 - age)));
  }
  canvas.rect({14, -72, 6, 24}, kTimber);
  canvas.polygon({{-28, 1}, {-28, -42}, {0, -62}, {28, -42}, {28, 1}}, kPaint);
  for (int board = -3; board <= 3; ++board)
    canvas.rect({board * 7.5, -42, 0.7, 43}, darker(kPaint, 0.14));
  canvas.rect({5, -30, 15, 31}, kTimber);
  canvas.stroke({{-35, -38}, {0, -63}, {35, -38}}, 7, kSnow);
  canvas.curve({-26, 0}, {-32, -30}, {-44, -40}, 1.4, 0.6, kTimber);
  canvas.rect({-44, -40, 0.4, 26}, kSnow);
  canvas.circle({-43.8, -14}, 1.8, kPaint);
  drawWindow(prop, {-19, -31, 14, 13});
}

/// A lit window, for a wall of solid timber.
void drawLitWindow(const PropScene& prop) {
  const auto local = standing(prop, {32, 32});
  prop.canvas.rect({-11, -29, 22, 24}, darker(kTimber, 0.45));
  drawWindow(prop, {-8.5, -26.5, 17, 19});
  prop.canvas.line({-12, -5}, {12, -5}, 3, kSnow);
}

void drawSailingBoat(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {160, 192});
  const Canvas::Local heeled(canvas, {}, {1, 1}, -0.08);
  canvas.polygon({{-4, -176}, {-4, -48}, {-66, -48}}, misty(kCream));
  canvas.polygon({{-4, -104}, {-4, -86}, {-48, -86}, {-39, -104}}, kPaint);
  canvas.polygon({{4, -160}, {70, -40}, {12, -48}}, misty(kSnow));
  canvas.line({0, -30}, {0, -186}, 3, kTimber);
  canvas.line({0, -45}, {-70, -45}, 2.5, kTimber);
  canvas.polygon({{0, -187}, {-18, -182 + wave(prop.scene.clock, 1.2)}, {0, -178}}, kPaint);
  canvas.polygon({{-72, -30}, {80, -36}, {54, 10}, {-60, 10}}, misty(rgb(0x23666b)));
  const auto lit = prop.scene.lit();
  for (const double x : {-32.0, -4.0, 24.0}) {
    drawLampGlow(prop, {x, -19}, 11);
    canvas.circle({x, -19}, 3.4, kLamp);
  }
}

/// A pair of oars and a lifebelt, for a wall.
void drawBoatTackle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {96, 48});
  for (const double side : {-1.0, 1.0}) {
    canvas.line({-38 * side, -40}, {26 * side, -15}, 2, kTimber);
    canvas.line({26 * side, -15}, {42 * side, -9}, 6, kTimber);
  }
  canvas.ring({0, -25}, 11, 6, kSnow);
  for (int band = 0; band < 4; ++band)
    canvas.arc({0, -25}, 11, band * kPi / 2 + 0.5, band * kPi / 2 + 1.1, 6.2, kPaint);
}

void drawWindmill(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {256, 288});
  const Colour wall = misty(rgb(0x7c5468));
  canvas.polygon({{-52, 1}, {-29, -164}, {29, -164}, {52, 1}}, wall);
  canvas.quad({12, -164}, {29, -164}, {52, 1}, {24, 1}, darker(wall, 0.12));
  canvas.ellipse({0, -168}, {35, 27}, kSnow);
  canvas.polygon({{-36, -168}, {36, -168}, {32, -140}, {-32, -140}}, kTimber);
  canvas.roundedRect({-11, -36, 22, 40}, 10, darker(wall, 0.25));
  drawWindow(prop, {-7, -76, 14, 18});
  drawWindow(prop, {-6, -122, 12, 15});
  const Point hub{0, -168};
  for (int sail = 0; sail < 4; ++sail) {
    const Canvas::Local turned(canvas, hub, {1, 1}, 0.5 + sail * kPi / 2 + prop.scene.clock / 4);
    canvas.polygon({{24, 2}, {116, 2}, {116, 28}, {24, 22}}, faded(misty(kCream), 0.85));
    for (int slat = 0; slat < 5; ++slat)
      canvas.stroke({{24.0 + 23 * slat, 0}, {24.0 + 23 * slat, 23 + 1.5 * slat}}, 1.3, kTimber);
    canvas.line({}, {120, 0}, 4, kTimber);
  }
  canvas.circle(hub, 7, kPaint);
}

void drawBeacon(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {80, 240});
  const auto edge = [](int band, double side) {
    return Point{side * (32 - 2.6 * band), 1 - 38.0 * band};
  };
  for (int band = 0; band < 5; ++band)
    canvas.polygon({edge(band, -1), edge(band + 1, -1), edge(band + 1, 1), edge(band, 1)},
                   band % 2 == 0 ? kPaint : kSnow);
  canvas.roundedRect({-26, -194, 52, 6}, 2, kTimber);
  canvas.polygon({{-20, -216}, {0, -238}, {20, -216}}, kPaint);
  const auto lit = prop.scene.lit();
  const double sweep = 70 * wave(prop.scene.clock, 7, 0.2);
  canvas.quad({0, -210}, {0, -200}, {sweep, -182}, {sweep, -228}, faded(kLamp, 0.6),
              faded(kLamp, 0));
  drawWindow(prop, {-12, -216, 24, 22});
}

void drawWreck(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {512, 288});
  const Canvas::Local aground(canvas, {}, {1, 1}, -0.07);
  const Colour hull = misty(rgb(0x6b4a55));
  for (const Point top : {Point{-120, -230}, Point{10, -280}, Point{130, -220}}) {
    canvas.stroke({{top.x - 70, -84}, top, {top.x + 70, -84}}, 0.7, kTimber);
    canvas.line({top.x, -60}, top, 6, kTimber);
    drawTornSail(prop, top + Point{0, 22}, 34, 44);
    drawTornSail(prop, top + Point{0, 76}, 48, 60);
  }
  canvas.line({200, -92}, {270, -128}, 5, kTimber);
  canvas.polygon({{-226, -82}, {222, -92}, {196, -30}, {150, 22}, {-200, 22}}, hull);
  canvas.polygon({{-238, -122}, {-150, -118}, {-144, -70}, {-226, -70}}, hull);
  for (const double y : {-62.0, -40.0, -18.0})
    canvas.stroke({{-214, y}, {186 - (y + 62) * 0.4, y - 6}}, 1.2, darker(hull, 0.2));
  canvas.polygon({{40, -58}, {70, -46}, {100, -62}, {92, -26}, {108, 10}, {44, 10}, {54, -24}},
                 darker(hull, 0.35));
  for (const double x : {-216.0, -194.0, -172.0})
    drawWindow(prop, {x, -108, 11, 15});
}

void drawOrganPipes(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  alongVisible(prop, 20, [&](int i, double x) {
    const double fromMiddle = std::abs(2 * (x + 10) / prop.width - 1);
    const double top = prop.height * (0.42 * fromMiddle + 0.05 * (i % 3));
    const double mouth = mix(top, prop.height, 0.55);
    const double note = ramp(wave(prop.scene.clock, 6, chance(i)), 0.5, 1);
    const Colour ice = mix(rgb(0x3d4fa0), rgb(0x3f7fa8), note);
    canvas.gradient({x + 2, top + 6, 16, prop.height - top - 6}, ice, darker(ice, 0.3));
    canvas.triangle({x + 2, top + 6}, {x + 18, top - 4}, {x + 18, top + 6}, ice);
    canvas.rect({x + 4, top + 8, 2.5, prop.height - top - 8}, faded(kWhite, 0.1));
    canvas.polygon({{x + 5, mouth}, {x + 10, mouth - 12}, {x + 15, mouth}, {x + 10, mouth + 4}},
                   mix(darker(ice, 0.5), rgb(0x8ff0e0), note * 0.7));
  });
}

} // namespace pcat::view::pond
