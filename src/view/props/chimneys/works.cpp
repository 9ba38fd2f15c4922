// The potteries, the gasworks and the forge.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

void drawBottleKiln(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {128, 208});
  const Colour brick = hazy(mix(kBrick, rgb(0x9a5644), 0.5));
  const auto halfAt = [](double y) { return 14 + 48 * ramp(y, 24, 150); };
  drawSteam(prop, {64, 2}, 9);
  constexpr double kCourse = 13;
  for (int course = 0; course < 16; ++course) {
    const double top = course * kCourse;
    const double above = halfAt(top);
    const double below = halfAt(top + kCourse);
    const auto strip = [&](double from, Colour colour) {
      canvas.quad({64 + above * from, top}, {64 + above, top}, {64 + below, top + kCourse},
                  {64 + below * from, top + kCourse}, colour);
    };
    strip(-1, brick);
    strip(0.45, darker(brick, 0.1));
    if (course % 3 == 0)
      canvas.rect({63 - above, top, 2 * above + 2, 2.5}, kIron);
  }
  drawArch(canvas, {48, 166, 32, 42}, kIron);
  drawFire(prop, {64, 208}, 17);
}

void drawGasholder(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {288, 224});
  const Colour drum = darker(kPaint, 0.25);
  const Colour frame = kSlate;
  canvas.ellipse({144, 78}, {132, 20}, lighter(drum, 0.15));
  canvas.rect({12, 78, 264, 146}, drum);
  canvas.rect({40, 78, 34, 146}, lighter(drum, 0.14));
  canvas.rect({216, 78, 60, 146}, darker(drum, 0.14));
  for (const double y : {78.0, 126.0, 174.0})
    canvas.rect({11, y, 266, 2.5}, darker(drum, 0.25));
  // The columns stand in a circle, so they crowd together toward its sides.
  const auto columnAt = [](int column) { return 144 - 140 * std::cos(column * kPi / 6); };
  for (const double y : {20.0, 100.0})
    drawLattice(canvas, {4, y}, {284, y}, 11, frame);
  for (int column = 0; column <= 6; ++column) {
    const double x = columnAt(column);
    canvas.rect({x - 3, 8, 6, 216}, frame);
    canvas.circle({x, 5}, 4.5, kBrass);
    if (column < 6) {
      canvas.stroke({{x, 26}, {columnAt(column + 1), 94}}, 1, frame);
      canvas.stroke({{x, 94}, {columnAt(column + 1), 26}}, 1, frame);
    }
  }
}

/// Asleep, and set into the underside of a roof.
void drawBats(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 22, [&](int bat, double x) {
    const double luck = chance(prop.seed, bat);
    const Colour fur = rgb(0x2c2438);
    drawArch(canvas, {x - 8, 4, 16, 26}, rgb(0xb89078));
    const Canvas::Local local(canvas, {x, 4}, {1, 1}, 0.1 * wave(prop.scene.clock, 2.5, luck));
    canvas.polygon({{0, 0}, {5.5, 8}, {4, 16}, {-4, 16}, {-5.5, 8}}, fur);
    canvas.circle({0, 17}, 4, fur);
    const auto lit = prop.scene.lit();
    for (const double side : {-1.0, 1.0}) {
      canvas.triangle({side * 4, 17}, {side * 4.5, 24}, {side * 0.5, 20}, darker(fur, 0.6));
      canvas.rect({side * 1.7 - 0.7, 17, 1.4, luck < 0.5 ? 1.4 : 0.5}, kLamplight);
    }
  });
}

void drawBeamEngine(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {288, 224});
  const double angle = prop.scene.clock * kTurn / 3;
  const Point pivot{130, 40};
  const Point hub{222, 160};
  const Point crank = hub + toward(angle) * 22;
  const Point reach = toward(std::sin(angle) * 0.23) * 94;
  const Point belly = Point{-reach.y, reach.x} * 0.17;
  drawWheel(canvas, hub, 62, angle, hazy(rgb(0xb03a34)));
  canvas.polygon({{122, 40}, {138, 40}, {150, 224}, {110, 224}}, kPlaster);
  canvas.rect({112, 62, 36, 6}, kBrass);
  canvas.line(pivot + reach, crank, 6, kPlaster);
  canvas.line(hub, crank, 11, kBrass);
  canvas.line(pivot - reach, {38, 140}, 4, kPlaster);
  canvas.roundedRect({14, 128, 48, 96}, 4, kTimber);
  for (const double y : {128.0, 168.0, 208.0})
    canvas.rect({11, y, 54, 5}, kBrass);
  canvas.polygon({pivot - reach * 1.12, pivot - belly, pivot + reach * 1.12, pivot + belly},
                 lighter(kPaint, 0.15));
  for (const double along : {-1.0, 0.0, 1.0})
    canvas.circle(pivot + reach * along, along == 0 ? 9 : 5.5, kBrass);
  drawSteam(prop, {18, 126}, 9);
}

void drawFurnace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {64, 48});
  drawArch(canvas, {4, 4, 56, 42}, rgb(0x96705f));
  drawArch(canvas, {9, 9, 46, 37}, rgb(0x2c1a22));
  drawFire(prop, {32, 46}, 22);
  for (int bar = 0; bar < 6; ++bar)
    canvas.rect({13 + 7.2 * bar, 24, 2, 22}, kInk);
  canvas.rect({9, 24, 46, 2.5}, kInk);
}

void drawGauges(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.rect({0, prop.height / 2 - 1, prop.width, 2}, darker(kBrass, 0.3));
  forEachBay(prop, 28, [&](int gauge, double x) {
    const double luck = chance(prop.seed, gauge);
    const Point centre{x, prop.height / 2};
    const double radius = 7 + 4 * luck;
    canvas.circle(centre, radius + 1.8, darker(kBrass, 0.15));
    canvas.circle(centre, radius, kPlaster);
    canvas.arc(centre, radius - 2, -0.9, 0.4, 2, hazy(kCoral));
    const double needle = -2.4 + 2 * luck + 0.25 * wave(prop.scene.clock, 0.4 + luck);
    canvas.stroke({centre, centre + toward(needle) * (radius - 1.5)}, 1.2, kInk);
  });
}

/// An iron beam on legs, with lamps that hang from it.
void drawGantry(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour iron = hazy(kIron);
  forEachBay(prop, 96, [&](int bay, double x) {
    drawLattice(canvas, {x - 48, 8}, {x + 48, 8}, 12, iron);
    if (bay % 2 == 0)
      return drawLattice(canvas, {x, 14}, {x, prop.height}, 12, iron);
    const Point lamp{x + 2 * wave(prop.scene.clock, 3, chance(bay)), 44};
    canvas.stroke({{x, 14}, lamp}, 1, iron);
    canvas.polygon({lamp, lamp + Point{9, 7}, lamp + Point{-9, 7}}, kIron);
    const auto lit = prop.scene.lit();
    canvas.quad(lamp + Point{-8, 7}, lamp + Point{8, 7}, lamp + Point{36, 90},
                lamp + Point{-36, 90}, faded(kLamplight, 0.35), faded(kLamplight, 0));
  });
}

/// The inside of a stack: it curves away into shadow at each side, and soot has run down it.
void drawSootyWall(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour soot = rgb(0x3c2c44);
  for (const double side : {0.0, prop.width}) {
    const double inner = mix(side, prop.width / 2, 0.7);
    canvas.quad({side, 0}, {side, prop.height}, {inner, prop.height}, {inner, 0}, faded(soot, 0.5),
                faded(soot, 0));
  }
  forEachBay(prop, 28, [&](int streak, double x) {
    const double reach = 24 + 70 * chance(prop.seed, streak);
    canvas.ellipse({x, 0}, {24, reach}, faded(soot, 0.12));
  });
}

/// A sweep has drawn a cat, and an arrow to show it the way out.
void drawChalkCat(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {64, 48});
  const Colour chalk = rgb(0xe4d8d4);
  canvas.arc({22, 28}, 14, -0.5, kPi + 0.5, 1.4, chalk);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local half(canvas, {22, 28}, Point{side, 1});
    canvas.line({12, -7}, {12, -20}, 1.4, chalk);
    canvas.line({12, -20}, {4, -13}, 1.4, chalk);
    canvas.line({4, -13}, {0, -13}, 1.4, chalk);
    canvas.circle({5, -2}, 1.6, chalk);
    canvas.line({9, 4}, {20, 6}, 1, chalk);
    canvas.arc({2.5, 4}, 2.5, 0, kPi, 1, chalk);
  }
  for (const Point from : {Point{52, 42}, {48, 18}, {60, 19}})
    canvas.line(from, {54, 10}, 1.4, chalk);
}

/// Daylight that slants down to the left.
void drawSunbeams(const PropScene& prop) {
  forEachBay(prop, 48, [&](int beam, double x) {
    const double strength = 0.3 + 0.08 * wave(prop.scene.clock, 5, chance(prop.seed, beam));
    const double foot = x * 0.6 - 8;
    prop.canvas.quad({x - 12, 0}, {x + 12, 0}, {foot + 20, prop.height}, {foot - 20, prop.height},
                     faded(kLamplight, strength), faded(kLamplight, 0));
  });
}

/// A round hole in a wall, with daylight in it and slow blades that draw the smoke.
void drawDraughtFan(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {192, 192});
  const Canvas::Local centred(canvas, {96, 96});
  const Colour blade = rgb(0x807488);
  canvas.circle({}, 94, rgb(0x80707c));
  canvas.circle({}, 84, rgb(0x9a9ca0));
  for (int number = 0; number < 6; ++number) {
    const double angle = prop.scene.clock * 0.35 + number * kPi / 3;
    canvas.polygon({{}, toward(angle) * 80, toward(angle + 0.3) * 82, toward(angle + 0.6) * 72},
                   blade);
  }
  canvas.circle({}, 16, darker(blade, 0.12));
  for (int bolt = 0; bolt < 12; ++bolt) {
    const Point at = toward(bolt * kPi / 6) * 89;
    canvas.rect({at.x - 1.5, at.y - 1.5, 3, 3}, kPlaster);
  }
}

/// The stepped courses under the top of a stack.
void drawStackBand(const PropScene& prop) {
  const Colour brick = prop.scene.palette.pattern;
  prop.canvas.rect({0, 5, prop.width, 3}, rgb(0x96705f));
  forEachBay(prop, 16, [&](int, double x) {
    prop.canvas.rect({x - 4, 8, 8, 8}, lighter(brick, 0.1));
    prop.canvas.rect({x - 2, 16, 4, 5}, brick);
  });
}

} // namespace

std::vector<PropArt> worksProps() {
  return {{"bottle-kiln", PropLayer::behind, drawBottleKiln},
          {"gasholder", PropLayer::behind, drawGasholder},
          {"bat-roost", PropLayer::onGround, drawBats},
          {"beam-engine", PropLayer::behind, drawBeamEngine},
          {"furnace", PropLayer::onGround, drawFurnace},
          {"gauges", PropLayer::onGround, drawGauges},
          {"works-gantry", PropLayer::behind, drawGantry},
          {"sooty-wall", PropLayer::behind, drawSootyWall},
          {"chalk-cat", PropLayer::behind, drawChalkCat},
          {"sunbeams", PropLayer::behind, drawSunbeams},
          {"draught-fan", PropLayer::behind, drawDraughtFan},
          {"corbels", PropLayer::onGround, drawStackBand}};
}

} // namespace pcat::view::chimneys
