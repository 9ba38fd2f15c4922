// The canal and the railway.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

/// 208 px long and 96 high, facing right, from the rail under its back end.
void drawEngine(const PropScene& prop, double wheelAngle) {
  Canvas& canvas = prop.canvas;
  const Colour red = hazy(rgb(0xb03a34));
  drawSteam(prop, {177, -92}, 11);
  canvas.polygon({{168, -92}, {186, -92}, {183, -66}, {171, -66}}, kIron);
  drawArch(canvas, {112, -82, 20, 22}, kBrass);
  canvas.roundedRect({50, -70, 146, 40}, 12, kPaint);
  canvas.roundedRect({162, -70, 36, 40}, 10, kIron);
  canvas.rect({56, -64, 104, 3}, lighter(kPaint, 0.2));
  for (const double x : {84.0, 120.0, 156.0})
    canvas.rect({x, -70, 2.5, 40}, kBrass);
  canvas.rect({6, -84, 50, 56}, kPaint);
  canvas.roundedRect({0, -89, 62, 6}, 3, kIron);
  canvas.roundedRect({20, -76, 24, 20}, 4, hazy(kLamplight));
  canvas.rect({0, -32, 206, 7}, red);
  canvas.circle({201, -52}, 5, kLamplight);
  for (const double x : {48.0, 102.0})
    drawWheel(canvas, {x, -24}, 24, wheelAngle, darker(kIron, 0.15));
  for (const double x : {156.0, 186.0})
    drawWheel(canvas, {x, -12}, 12, wheelAngle * 2, darker(kIron, 0.15));
  const Point pin = toward(wheelAngle) * 11;
  canvas.line(Point{48, -24} + pin, Point{102, -24} + pin, 4, kPlaster);
  canvas.line(Point{102, -24} + pin, {150, -30}, 3, kPlaster);
}

/// 150 px long, from the rail under its middle.
void drawCarriage(Canvas& canvas) {
  for (const double x : {-48.0, 48.0})
    canvas.circle({x, -11}, 11, kIron);
  canvas.roundedRect({-75, -80, 150, 16}, 8, kSlate);
  canvas.rect({-73, -72, 146, 54}, hazy(rgb(0x86323a)));
  canvas.rect({-73, -70, 146, 27}, darker(kPlaster, 0.08));
  for (int pane = 0; pane < 5; ++pane)
    canvas.rect({-65 + 28.0 * pane, -66, 18, 19}, pane % 2 == 0 ? hazy(kLamplight) : kSlate);
  canvas.rect({-82, -24, 164, 4}, kIron);
}

void drawLocomotive(const PropScene& prop) {
  const auto local = fitted(prop, {208, 96});
  const Canvas::Local onRail(prop.canvas, {0, 96});
  drawEngine(prop, 0.6);
}

void drawCarriages(const PropScene& prop) {
  forEachBay(prop, 160, [&](int, double x) {
    const Canvas::Local onRail(prop.canvas, {x, prop.height});
    drawCarriage(prop.canvas);
  });
}

/// Trains cross it one after another, fading in and out at its ends.
void drawViaduct(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr double kDeck = 44;
  constexpr double kHeadway = 620;
  const Colour stone = hazy(mix(kBrick, kPlaster, 0.15));
  for (int train = 0; train * kHeadway < prop.width; ++train) {
    const double x = (train + cycle(prop.scene.clock / 14 + 0.5)) * kHeadway;
    const double shown = ramp(x, 200, 250) - ramp(x, prop.width - 130, prop.width - 80);
    if (shown <= 0)
      continue;
    const Canvas::Local local(canvas, {x, kDeck}, {0.38, 0.38}, 0, shown);
    drawEngine(prop, x / 9);
    for (int carriage = 0; carriage < 3; ++carriage) {
      const Canvas::Local behind(canvas, {-82 - 160.0 * carriage, 0});
      drawCarriage(canvas);
    }
  }
  // Bays overlap a little, so that no seam shows where they are stretched to fill the prop.
  forEachBay(prop, 96, [&](int, double x) {
    canvas.rect({x - 51, kDeck, 102, 18}, stone);
    canvas.arc({x, kDeck + 54}, 45, kPi, kTurn, 16, stone);
    for (const double side : {-1.0, 1.0}) {
      canvas.triangle({x + side * 51, kDeck + 17}, {x + side * 22, kDeck + 17},
                      {x + side * 51, kDeck + 54}, stone);
      canvas.rect({x + side * 44 - 7, kDeck + 40, 14, prop.height - kDeck - 40}, stone);
      canvas.rect({x + side * 43 - 8, kDeck + 53, 16, 3}, lighter(stone, 0.2));
    }
    canvas.arc({x, kDeck + 54}, 39, kPi, kTurn, 4, darker(stone, 0.1));
    canvas.rect({x - 51, kDeck, 102, 3}, lighter(stone, 0.2));
  });
}

/// Mooring rings and old tyres along the face of a quay.
void drawMoorings(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 40, [&](int berth, double x) {
    if (berth % 2 == 0) {
      canvas.stroke({{x, 4}, {x, 14}}, 1.4, kTimber);
      canvas.ring({x, 20}, 6, 4.4, rgb(0x2c2838));
    } else {
      canvas.ring({x, 16}, 4, 1.4, kBrass);
      canvas.circle({x, 12}, 2, kIron);
    }
  });
}

void drawCanal(const PropScene& prop) {
  prop.canvas.gradient({0, 4, prop.width, prop.height - 4}, rgb(0x3c625c), rgb(0x1c3038));
  forEachBay(prop, 28, [&](int ripple, double x) {
    const double luck = chance(prop.seed, ripple);
    prop.canvas.rect(
        {x - 8 + 4 * wave(prop.scene.clock, 3, luck), 4 + luck * (prop.height - 8), 14, 1},
        faded(kCream, 0.3));
  });
}

/// The painted side of a narrowboat.
void drawBargePaint(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour paint = prop.seed % 2 == 0 ? rgb(0x2a6650) : rgb(0x2f4f80);
  canvas.rect({4, 5, prop.width - 8, 12}, kGold);
  canvas.rect({5, 6, prop.width - 10, 10}, paint);
  forEachBay(prop, 22, [&](int panel, double x) {
    if (panel % 2 == 0)
      return canvas.polygon({{x - 5, 11}, {x, 7}, {x + 5, 11}, {x, 15}}, rgb(0xc8484c));
    canvas.circle({x, 11}, 4, kGold);
    canvas.circle({x, 11}, 2.8, rgb(0xbcd8d0));
  });
}

void drawWharfCrane(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {96, 112});
  canvas.polygon({{14, 30}, {22, 30}, {28, 112}, {8, 112}}, kIron);
  drawLattice(canvas, {20, 96}, {84, 8}, 8, kIron);
  canvas.stroke({{18, 31}, {84, 7}}, 1.2, kIron);
  drawWheel(canvas, {18, 84}, 14, 0, kPaint);
  const Point load{84 + 3 * wave(prop.scene.clock, 4), 52};
  canvas.stroke({{84, 8}, load}, 1, kIron);
  canvas.ellipse(load + Point{0, 12}, {10, 13}, kTimber);
  for (const double y : {6.0, 17.0})
    canvas.rect({load.x - 9, load.y + y, 18, 1.5}, kIron);
}

/// The glazed end of a station's roof, with its clock.
void drawTrainShed(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {400, 240});
  const Point centre{200, 196};
  const Colour iron = hazy(kIron);
  canvas.arc(centre, 95, kPi, kTurn, 190, kPlaster);
  canvas.rect({10, 196, 380, 44}, kPlaster);
  canvas.arc(centre, 140, kPi, kTurn, 100, rgb(0xb8d0c0));
  for (int rib = 0; rib <= 12; ++rib) {
    const Point way = toward(kPi + rib * kPi / 12);
    canvas.stroke({centre + way * 90, centre + way * 190}, 2.4, iron);
  }
  for (const auto& [radius, width] :
       {std::pair{190.0, 10.0}, {178.0, 2.0}, {136.0, 2.4}, {90.0, 6.0}})
    canvas.arc(centre, radius, kPi, kTurn, width, iron);
  for (const double x : {10.0, 110.0, 290.0, 390.0}) {
    canvas.rect({x - 4, 196, 8, 44}, iron);
    canvas.rect({x - 8, 193, 16, 5}, iron);
  }
  const Point clock{200, 62};
  canvas.circle(clock, 31, kIron);
  canvas.circle(clock, 27, kPlaster);
  for (int hour = 0; hour < 12; ++hour)
    canvas.stroke({clock + toward(hour * kPi / 6) * 21, clock + toward(hour * kPi / 6) * 25}, 1.6,
                  kIron);
  canvas.line(clock, clock + toward(kPi / 3) * 14, 3, kIron);
  canvas.line(clock, clock + toward(prop.scene.clock / 10 - kPi / 2) * 21, 2, kIron);
}

void drawSignal(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  drawLattice(canvas, {8, prop.height}, {8, 6}, 6, kPlaster);
  canvas.polygon({{4, 6}, {8, -4}, {12, 6}}, kPlaster);
  const double clear = ramp(wave(prop.scene.clock, 6, chance(prop.seed)), -0.15, 0.15);
  const Canvas::Local arm(canvas, {8, 16}, {1, 1}, -0.7 * clear);
  canvas.rect({0, -3.5, 28, 7}, hazy(kCoral));
  canvas.rect({19, -3.5, 4, 7}, kPlaster);
  canvas.circle({-5, 0}, 4.5, kIron);
  canvas.circle({-5, 0}, 3, hazy(mix(kCoral, rgb(0x4cd97b), clear)));
}

} // namespace

std::vector<PropArt> transportProps() {
  return {{"viaduct", PropLayer::behind, drawViaduct},
          {"canal", PropLayer::behind, drawCanal},
          {"moorings", PropLayer::onGround, drawMoorings},
          {"barge-paint", PropLayer::onGround, drawBargePaint},
          {"wharf-crane", PropLayer::behind, drawWharfCrane},
          {"train-shed", PropLayer::behind, drawTrainShed},
          {"locomotive", PropLayer::behind, drawLocomotive},
          {"carriages", PropLayer::behind, drawCarriages},
          {"railway-signal", PropLayer::behind, drawSignal}};
}

} // namespace pcat::view::chimneys
