// The back streets: houses, what is in them, and the doves whose wings the cat borrows.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

void drawDove(Canvas& canvas, Point feet, double facing, double peck) {
  const Canvas::Local local(canvas, feet, {facing, 1});
  const Point head{3 + peck, -6.5 + 3 * peck};
  canvas.polygon({{-7, -4.5}, {-1, -5}, {-1, -1.5}}, rgb(0xd9dde0));
  canvas.ellipse({0, -3}, {4, 3}, kCream);
  canvas.circle(head, 2, kCream);
  canvas.triangle(head + Point{1.6, -0.6}, head + Point{3.6, 0.3}, head + Point{1.6, 0.8}, kBrass);
  canvas.rect({head.x + 0.2, head.y - 0.8, 0.8, 0.8}, kInk);
}

void drawDoves(const PropScene& prop) {
  forEachBay(prop, 16, [&](int bay, double x) {
    const double luck = chance(prop.seed, bay);
    drawDove(prop.canvas, {x + 6 * luck - 3, prop.height}, luck < 0.5 ? -1 : 1,
             ramp(wave(prop.scene.clock, 2 + luck, luck), 0.7, 1));
  });
}

void drawDovecote(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {128, 208});
  canvas.rect({57, 130, 14, 78}, kTimber);
  for (const double side : {-1.0, 1.0})
    canvas.curve({64, 176}, {64 + side * 8, 146}, {64 + side * 36, 138}, 5, 5, kTimber);
  canvas.rect({20, 62, 88, 76}, kPlaster);
  canvas.rect({86, 62, 22, 76}, darker(kPlaster, 0.1));
  for (int floor = 0; floor < 3; ++floor) {
    const double y = 86 + 25.0 * floor;
    for (int hole = 0; hole < 4 - floor % 2; ++hole)
      drawArch(canvas, {27 + 21.0 * hole + 10.5 * (floor % 2), y - 15, 11, 15}, kIron);
    canvas.rect({13, y, 102, 3}, kTimber);
    drawDove(canvas, {floor == 1 ? 108.0 : 22 + 20.0 * floor, y}, floor == 1 ? 1 : -1, 0);
  }
  canvas.polygon({{6, 65}, {52, 28}, {76, 28}, {122, 65}}, kBrick);
  canvas.polygon({{70, 28}, {76, 28}, {122, 65}, {90, 65}}, darker(kBrick, 0.12));
  canvas.rect({55, 14, 18, 15}, kPlaster);
  drawArch(canvas, {60, 17, 8, 12}, kIron);
  canvas.polygon({{49, 15}, {64, 0}, {79, 15}}, kBrick);
  for (int bird = 0; bird < 5; ++bird) {
    const double angle = prop.scene.clock * 0.7 + bird * 1.1;
    const Point at{64 + 82 * std::cos(angle), 30 + 12 * std::sin(angle) + 5 * bird};
    const double beat = 3 * wave(prop.scene.clock, 0.4, bird * 0.3);
    canvas.stroke({at + Point{-5, beat - 2}, at, at + Point{5, beat - 2}}, 1.8, kCream);
  }
}

void drawPots(const PropScene& prop) {
  const Colour clay = hazy(rgb(0xc98a5a));
  forEachBay(prop, 14, [&](int bay, double x) {
    const double top = prop.height - 9 - 6 * chance(prop.seed, bay);
    if (bay == 1)
      drawSteam(prop, {x, top}, 5);
    prop.canvas.polygon(
        {{x - 3, top}, {x + 3, top}, {x + 4.5, prop.height}, {x - 4.5, prop.height}}, clay);
    prop.canvas.rect({x - 4, top, 8, 2}, darker(clay, 0.2));
  });
}

void drawTerrace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 64, [&](int house, double x) {
    const double eaves = 34 + 14 * std::floor(3 * chance(prop.seed, house));
    const Colour wall = hazy(mix(kBrick, kPlaster, 0.45 * chance(prop.seed, house, 1)));
    canvas.rect({x + 14, eaves - 32, 12, 20}, wall);
    for (const double pot : {15.5, 21.0})
      canvas.rect({x + pot, eaves - 37, 3.5, 5}, wall);
    canvas.rect({x - 33, eaves, 66, prop.height - eaves}, wall);
    canvas.polygon({{x - 35, eaves}, {x - 27, eaves - 20}, {x + 27, eaves - 20}, {x + 35, eaves}},
                   hazy(kSlate));
    for (int pane = 0; eaves + 30 + 15 * pane < prop.height; ++pane) {
      const Point at{x - 21 + 29 * (pane % 2), eaves + 10 + 30 * std::floor(pane / 2.0)};
      const bool home = chance(prop.seed + pane, house, 2) < 0.35;
      canvas.rect({at.x, at.y, 13, 17}, home ? hazy(kLamplight) : hazy(kSlate));
      canvas.rect({at.x, at.y + 8, 13, 1}, wall);
    }
  });
}

void drawChapel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {64, 192});
  const Colour stone = darker(kPlaster, 0.16);
  canvas.rect({10, 84, 44, 108}, stone);
  canvas.rect({42, 84, 12, 108}, darker(stone, 0.1));
  canvas.polygon({{12, 84}, {32, 8}, {52, 84}}, kSlate);
  canvas.rect({6, 82, 52, 4}, kPlaster);
  canvas.rect({31.2, -4, 1.6, 14}, kBrass);
  canvas.polygon({{24, -1}, {40, -4}, {40, 2}}, kBrass);
  drawArch(canvas, {20, 94, 22, 32}, kIron);
  drawArch(canvas, {25, 104, 12, 13}, kBrass);
  drawWindow(canvas, {25, 142, 12, 26}, kSlate, kPlaster);
}

/// Set into a wall, so they are as deep in colour as it is.
void drawWindows(const PropScene& prop) {
  const Colour frame = darker(prop.scene.palette.ground, 0.35);
  for (int floor = 0; floor * 48 + 32 <= prop.height; ++floor)
    forEachBay(prop, 40, [&](int bay, double x) {
      const Rect pane{x - 7, 6 + 48.0 * floor, 14, 22};
      prop.canvas.rect({x - 10, pane.bottom() + 1, 20, 2}, rgb(0x96705f));
      if (chance(prop.seed, bay, floor) < 0.55)
        return drawWindow(prop.canvas, pane, rgb(0x4a5560), frame);
      const auto lit = prop.scene.lit();
      drawWindow(prop.canvas, pane, rgb(0xd9a860), frame);
    });
}

/// A room seen through a cut in the wall, with a fire that feeds the flue.
void drawParlour(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {112, 48});
  const bool green = prop.seed % 2 == 0;
  const Colour paper = green ? rgb(0x55604a) : rgb(0x7d5648);
  const Colour dark = rgb(0x351c26);
  canvas.rect({0, 2, 112, 44}, dark);
  canvas.rect({2, 4, 108, 40}, paper);
  for (int stripe = 0; stripe < 9; ++stripe)
    canvas.rect({6 + 12.0 * stripe, 4, 4, 40}, darker(paper, 0.1));
  canvas.rect({76, 4, 30, 40}, rgb(0x74403c));
  canvas.rect({73, 20, 36, 2.5}, rgb(0xb08c68));
  drawArch(canvas, {82, 26, 18, 18}, dark);
  drawFire(prop, {91, 44}, 10);
  canvas.circle({91, 15}, 4, rgb(0xb08c68));
  canvas.rect({14, 11, 16, 12}, rgb(0xb08c68));
  canvas.rect({16, 13, 12, 8}, rgb(0x587880));
  // An armchair, and someone asleep behind a newspaper.
  canvas.roundedRect({38, 20, 8, 22}, 3, dark);
  canvas.roundedRect({38, 33, 22, 9}, 3, dark);
  canvas.circle({49, 22 + 0.5 * wave(prop.scene.clock, 3)}, 4, dark);
  canvas.stroke({{48, 26}, {51, 33}, {63, 33}, {69, 42}}, 5, dark);
  canvas.polygon({{53, 19}, {61, 18}, {63, 29}, {55, 30}}, rgb(0xc9b896));
}

void drawSweepsBrush(const PropScene& prop) {
  const Point foot{prop.width / 2, prop.height};
  const Point head{foot.x, 16 + 5 * wave(prop.scene.clock, 1.6)};
  prop.canvas.stroke({foot, head}, 2, kTimber);
  for (int bristle = 0; bristle < 9; ++bristle) {
    const Point reach = toward(bristle * kPi / 9 + 0.3 * wave(prop.scene.clock, 1.6)) * 14;
    prop.canvas.stroke({head - reach, head + reach}, 1.3, kIron);
  }
  prop.canvas.circle(head, 4, kIron);
}

void drawStreetLamp(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double x = prop.width / 2;
  canvas.rect({x - 1, 14, 2, prop.height - 14}, kIron);
  canvas.rect({x - 2.5, prop.height - 10, 5, 10}, kIron);
  canvas.rect({x - 6, 18, 12, 1.2}, kIron);
  canvas.polygon({{x - 6.5, 5}, {x, 0}, {x + 6.5, 5}}, kIron);
  const auto lit = prop.scene.lit();
  canvas.glow({x, 9}, 24, faded(kLamplight, prop.scene.night() ? 0.45 : 0.25));
  canvas.polygon({{x - 5, 5}, {x + 5, 5}, {x + 3, 14}, {x - 3, 14}}, kLamplight);
}

/// A patched sheet, to hang over a hiding place.
void drawTarpaulin(const PropScene& prop) {
  const Colour cloth = rgb(0x4f6b5e);
  forEachBay(prop, 8, [&](int fold, double x) {
    const double hem = prop.height + 1.5 * wave(prop.scene.clock, 2, fold * 0.2);
    prop.canvas.rect({x - 4.5, -1, 9, hem}, darker(cloth, fold % 2 == 0 ? 0 : 0.14));
  });
  prop.canvas.rect({prop.width * 0.55, prop.height * 0.45, 8, 7}, rgb(0x8a7a5a));
  prop.canvas.rect({-1, -1, prop.width + 2, 2}, rgb(0xb8a078));
}

} // namespace

std::vector<PropArt> streetProps() {
  return {{"dovecote", PropLayer::behind, drawDovecote},
          {"white-doves", PropLayer::behind, drawDoves},
          {"clay-pots", PropLayer::behind, drawPots},
          {"back-to-backs", PropLayer::behind, drawTerrace},
          {"chapel", PropLayer::behind, drawChapel},
          {"mill-windows", PropLayer::onGround, drawWindows},
          {"parlour", PropLayer::onGround, drawParlour},
          {"sweeps-brush", PropLayer::behind, drawSweepsBrush},
          {"gaslight", PropLayer::behind, drawStreetLamp},
          {"tarpaulin", PropLayer::inFront, drawTarpaulin}};
}

} // namespace pcat::view::chimneys
