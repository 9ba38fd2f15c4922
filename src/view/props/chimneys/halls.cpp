// The music hall, and the town hall's organ.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

constexpr Colour kVelvet = rgb(0xa8505c);

/// About 30 px wide. A `smile` of -1 is tragedy.
void drawMask(Canvas& canvas, Point centre, double smile, Colour colour) {
  const Canvas::Local local(canvas, centre, {1, 1}, -0.25 * smile);
  canvas.ellipse({0, 2}, {15, 19}, colour);
  canvas.roundedRect({-15, -17, 30, 18}, 4, colour);
  for (const double side : {-7.0, 7.0})
    canvas.curve({side - 4, -4}, {side, -4 - 5 * smile}, {side + 4, -4}, 2.6, 2.6, kIron);
  canvas.curve({-8, 10 - 3 * smile}, {0, 10 + 8 * smile}, {8, 10 - 3 * smile}, 3.4, 3.4, kIron);
}

/// The front of the music hall, with bulbs that chase round its arch.
void drawMusicHall(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {256, 256});
  for (const double x : {0.0, 216.0}) {
    canvas.ellipse({x + 20, 70}, {22, 24}, kPaint);
    canvas.polygon({{x + 12, 50}, {x + 20, 26}, {x + 28, 50}}, kPaint);
  }
  canvas.rect({0, 76, 256, 180}, hazy(kBrick));
  canvas.rect({-3, 74, 262, 5}, kPlaster);
  drawArch(canvas, {48, 16, 160, 240}, kPlaster);
  drawArch(canvas, {64, 32, 128, 224}, hazy(kVelvet));
  drawMask(canvas, {146, 92}, -1, kPlaster);
  drawMask(canvas, {112, 86}, 1, kBrass);
  for (const double x : {14.0, 222.0})
    for (const double y : {98.0, 158.0})
      drawWindow(canvas, {x, y, 20, 38}, hazy(kLamplight), kPlaster);
  for (int bulb = 0; bulb <= 14; ++bulb) {
    const bool on = cycle(prop.scene.clock * 0.8 - bulb / 3.0) < 0.4;
    canvas.circle(Point{128, 96} + toward(kPi + bulb * kPi / 14) * 72, 3.4, on ? kWhite : kBrass);
  }
}

/// Swags along the top, and a curtain tied back at each end.
void drawCurtains(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  for (const double side : {1.0, -1.0}) {
    const Canvas::Local local(canvas, {side > 0 ? 0 : prop.width, 0}, {side, 1});
    const double tie = prop.height * 0.62;
    for (int fold = 4; fold >= 0; --fold) {
      const Colour cloth = darker(kVelvet, fold % 2 == 0 ? 0 : 0.14);
      const Point waist{4 + 4.0 * fold, tie};
      canvas.curve({9 + 18.0 * fold, 0}, {9 + 17.0 * fold, tie * 0.7}, waist, 20, 6, cloth);
      canvas.curve(waist, {5 + 7.0 * fold, tie + 20}, {5 + 8.0 * fold, prop.height}, 6, 10, cloth);
    }
    canvas.line({0, tie + 2}, {24, tie - 2}, 4, kBrass);
  }
  forEachBay(prop, 64, [&](int, double x) {
    canvas.ellipse({x, 2}, {38, 26}, kBrass);
    canvas.ellipse({x, 0}, {38, 25}, kVelvet);
    canvas.curve({x - 28, 2}, {x, 26}, {x + 28, 2}, 2, 2, darker(kVelvet, 0.2));
  });
}

/// A backcloth of the night sky, with a wooden moon and stars on strings.
void drawBackcloth(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour sky = rgb(0x8088b4);
  canvas.gradient({0, 0, prop.width, prop.height}, darker(sky, 0.2), rgb(0xc8a8b4));
  forEachBay(prop, 56, [&](int bay, double x) {
    const double luck = chance(prop.seed, bay);
    const Point at{x + 3 * wave(prop.scene.clock, 4, luck), 48 + 70 * luck};
    canvas.stroke({{x, 0}, at}, 0.7, lighter(sky, 0.25));
    if (bay % 7 == 3) {
      canvas.curve(at, at + Point{-44, 26}, at + Point{-4, 44}, 1, 14, kPlaster);
      canvas.curve(at + Point{-6, 43}, at + Point{12, 52}, at + Point{26, 36}, 14, 1, kPlaster);
    } else {
      canvas.polygon({at + Point{0, -8}, at + Point{2, -2}, at + Point{8, 0}, at + Point{2, 2},
                      at + Point{0, 8}, at + Point{-2, 2}, at + Point{-8, 0}, at + Point{-2, -2}},
                     kPlaster);
    }
  });
  for (const double row : {1.0, 0.0})
    forEachBay(prop, 48, [&](int, double x) {
      const double roll = 8 * wave(prop.scene.clock, 3, row / 2) + 24 * row;
      canvas.ellipse({x + roll - 12, prop.height - 14 - 16 * row}, {28, 26},
                     lighter(sky, 0.2 * row));
    });
}

/// Its beam follows the cat.
void drawSpotlight(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point lamp{prop.width / 2, 10};
  const Point cat = prop.scene.projection.toScreen(prop.scene.moment.cat().centre());
  const Point toCat = (cat - canvas.toScreen(lamp)) / prop.scene.projection.scale();
  const double angle = std::clamp(std::atan2(std::max(toCat.y, 1.0), toCat.x), 0.7, kPi - 0.7);
  const Canvas::Local local(canvas, lamp, {1, 1}, angle);
  canvas.quad({8, -5}, {8, 5}, {prop.height, 34}, {prop.height, -34}, faded(kCream, 0.42),
              faded(kCream, 0));
  canvas.roundedRect({-8, -6, 18, 12}, 3, kIron);
}

/// Heads in the dark of the stalls, which bob as they watch.
void drawAudience(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour shade = rgb(0x2a1a2c);
  forEachBay(prop, 20, [&](int seat, double x) {
    const double luck = chance(prop.seed, seat);
    const double y = prop.height - 14 - 4 * luck + wave(prop.scene.clock, 0.8 + luck, luck);
    canvas.ellipse({x, prop.height + 2}, {10, 13}, shade);
    canvas.circle({x, y}, 5.5, shade);
    if (luck < 0.5) {
      canvas.rect({x - 8, y - 4, 16, 1.6}, shade);
      canvas.rect({x - 4.5, y - 8 - 10 * luck, 9, 5 + 10 * luck}, shade);
    }
  });
}

/// Ropes, and a rail of costumes.
void drawWardrobe(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double rail = prop.height - 52;
  forEachBay(prop, 24, [&](int hanger, double x) {
    const double luck = chance(prop.seed, hanger);
    const Colour cloth = hazy(hanger % 3 == 0 ? kVelvet : hanger % 3 == 1 ? rgb(0x4868b0) : kGold);
    const double hem = rail + 30 + 16 * luck;
    canvas.stroke({{x - 7, rail + 8}, {x, rail + 2}, {x + 7, rail + 8}}, 1, kIron);
    canvas.polygon({{x - 8, rail + 7}, {x + 8, rail + 7}, {x + 3, rail + 21}, {x - 3, rail + 21}},
                   cloth);
    canvas.polygon({{x - 3, rail + 19}, {x + 3, rail + 19}, {x + 11, hem}, {x - 11, hem}}, cloth);
    canvas.rect({x - 4, rail + 18, 8, 2}, kPlaster);
    if (hanger % 2 == 0)
      canvas.rect({x, 0, 1, rail}, kTimber);
  });
  canvas.rect({0, rail, prop.width, 2}, kIron);
}

/// Posters for shows gone by.
void drawPlaybills(const PropScene& prop) {
  forEachBay(prop, 44, [&](int bill, double x) {
    const double luck = chance(prop.seed, bill);
    const Canvas::Local local(prop.canvas, {x, 26 + 10 * luck}, {0.7, 0.7}, 0.24 * (luck - 0.5));
    prop.canvas.rect({-24, -34, 48, 72}, hazy(bill % 2 == 0 ? kVelvet : rgb(0x4868b0)));
    drawMask(prop.canvas, {0, -8}, bill % 2 == 0 ? 1 : -1, kPlaster);
    prop.canvas.rect({-18, 20, 36, 4}, kPlaster);
    prop.canvas.rect({-11, 28, 22, 2.5}, kPlaster);
  });
}

void drawRoseWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {192, 192});
  const Canvas::Local centred(canvas, {96, 96});
  canvas.circle({}, 96, kPlaster);
  canvas.circle({}, 89, kIron);
  const auto lit = prop.scene.lit();
  for (int petal = 0; petal < 12; ++petal) {
    const double angle = petal * kPi / 6;
    canvas.ellipse(toward(angle) * 47, {25, 10}, petal % 2 == 0 ? rgb(0x5468b0) : rgb(0x8a5c9c),
                   angle);
    canvas.circle(toward(angle + kPi / 12) * 75, 10, rgb(0x4c8c98));
  }
  canvas.circle({}, 18, rgb(0xb8a074));
}

/// The carved towers of an organ, with its quiet front pipes and the notes that rise from them.
void drawOrganCase(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 112, [&](int tower, double x) {
    const double top = tower % 2 == 0 ? 24 : 72;
    drawArch(canvas, {x - 50, top, 100, prop.height - top}, kTimber);
    drawArch(canvas, {x - 42, top + 8, 84, prop.height - top - 8}, darker(kTimber, 0.3));
    canvas.polygon({{x - 9, top + 2}, {x, top - 22}, {x + 9, top + 2}}, kBrass);
    for (int rank = -2; rank <= 2; ++rank) {
      const double mouth = top + 22 + 13 * std::abs(rank);
      canvas.rect({x + 15 * rank - 5, mouth, 10, prop.height - mouth}, darker(kSlate, 0.1));
      canvas.triangle({x + 15 * rank - 3.5, mouth + 110}, {x + 15 * rank, mouth + 100},
                      {x + 15 * rank + 3.5, mouth + 110}, darker(kSlate, 0.5));
    }
    const double age = cycle(prop.scene.clock / 4 + chance(tower));
    const Point note{x + 56 + 8 * wave(age, 0.5), prop.height * (0.7 - 0.55 * age)};
    const auto lit = prop.scene.lit();
    const Colour ink = faded(kCream, 0.5 * std::sin(age * kPi));
    canvas.ellipse(note, {4, 3}, ink, -0.4);
    canvas.stroke({note + Point{3.4, -1}, note + Point{3.4, -14}, note + Point{8, -9}}, 1.2, ink);
  });
}

/// They go down by themselves.
void drawOrganKeys(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.rect({0, 5, prop.width, prop.height - 5}, kInk);
  forEachBay(prop, 9, [&](int key, double x) {
    const bool down =
        chance(prop.seed, key, static_cast<std::int64_t>(prop.scene.clock * 3)) < 0.15;
    canvas.rect({x - 4, 7, 8, prop.height - 10}, darker(kCream, down ? 0.35 : 0));
    if (key % 7 != 0 && key % 7 != 3)
      canvas.rect({x - 7, 7, 5, prop.height * 0.42}, kInk);
  });
}

} // namespace

std::vector<PropArt> hallProps() {
  return {{"music-hall", PropLayer::behind, drawMusicHall},
          {"stage-curtains", PropLayer::behind, drawCurtains},
          {"backcloth", PropLayer::behind, drawBackcloth},
          {"spotlight", PropLayer::behind, drawSpotlight},
          {"audience", PropLayer::onGround, drawAudience},
          {"costume-rail", PropLayer::behind, drawWardrobe},
          {"playbills", PropLayer::behind, drawPlaybills},
          {"rose-window", PropLayer::behind, drawRoseWindow},
          {"organ-case", PropLayer::behind, drawOrganCase},
          {"organ-keys", PropLayer::onGround, drawOrganKeys}};
}

} // namespace pcat::view::chimneys
