// Inside the cotton mill.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

constexpr std::array kYarns{hazy(rgb(0xc8484c)), hazy(rgb(0xf0c060)), hazy(rgb(0x3878a8)),
                            kPlaster};

Colour yarnOf(const PropScene& prop, int number) {
  return kYarns[static_cast<std::size_t>(chance(prop.seed, number) * kYarns.size())];
}

void drawFlywheel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {256, 160});
  const Point hub{78, 78};
  const double angle = prop.scene.clock * 1.1;
  drawWheel(canvas, hub, 76, angle, kPaint);
  canvas.ring(hub, 70, 1.5, kBrass);
  canvas.polygon({{70, 78}, {86, 78}, {108, 160}, {48, 160}}, kIron);
  canvas.rect({190, 96, 56, 64}, kIron);
  const Point crank = hub + toward(angle) * 22;
  const Point slider{crank.x + 78, 78};
  canvas.stroke({slider, {200, 78}}, 4, kPlaster);
  canvas.line(crank, slider, 7, kPlaster);
  canvas.line(hub, crank, 13, kBrass);
  canvas.roundedRect({184, 56, 68, 44}, 6, kPaint);
  for (const double x : {190.0, 215.0, 240.0})
    canvas.rect({x, 56, 4, 44}, kBrass);
  drawSteam(prop, {228, 54}, 8);
}

void drawLooms(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 80, [&](int loom, double x) {
    const Canvas::Local local(canvas, {x, prop.height});
    const Colour cloth = yarnOf(prop, loom);
    for (int thread = 0; thread < 10; ++thread)
      canvas.rect({-23 + 5.0 * thread, -48, 0.8, 24}, kPlaster);
    canvas.rect({-25, -25, 50, 16}, cloth);
    canvas.rect({-25, -19, 50, 3}, yarnOf(prop, loom + 50));
    canvas.roundedRect({-27, -11, 54, 8}, 4, darker(cloth, 0.15));
    canvas.rect({-27, -38 + 3 * wave(prop.scene.clock, 0.6, loom * 0.3), 54, 2.5}, kTimber);
    canvas.ellipse({19 * wave(prop.scene.clock, 1.2, loom * 0.3), -27}, {6, 1.6}, kTimber);
    for (const double post : {-30.0, 26.0})
      canvas.rect({post, -52, 4, 52}, kIron);
    canvas.curve({-29, -50}, {0, -60}, {29, -50}, 4, 4, kIron);
  });
}

/// The shaft under the ceiling that drives every machine, with its pulleys and belts.
void drawLineShaft(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.rect({0, 15, prop.width, 2}, kIron);
  forEachBay(prop, 80, [&](int, double x) {
    canvas.polygon({{x - 6, 0}, {x + 6, 0}, {x, 18}}, kIron);
    for (const double side : {-1.0, 1.0})
      canvas.stroke({{x + side * 10, 16}, {x + side * 4, prop.height}}, 1.2, kTimber);
    drawWheel(canvas, {x, 16}, 11, prop.scene.clock * 3, kIron);
  });
}

void drawBobbins(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 26, [&](int bobbin, double x) {
    const double top = prop.height * 0.45 * chance(prop.seed, bobbin, 1);
    const Colour yarn = yarnOf(prop, bobbin);
    canvas.roundedRect({x - 9, top + 2, 18, prop.height - top - 4}, 3, yarn);
    for (int turn = 1; top + 6 * turn + 6 < prop.height; ++turn)
      canvas.rect({x - 9, top + 2 + 6 * turn, 18, 0.8}, darker(yarn, 0.12));
    for (const double y : {top, prop.height - 3})
      canvas.rect({x - 11, y, 22, 3}, kTimber);
  });
}

void drawTallWindows(const PropScene& prop) {
  forEachBay(prop, 80, [&](int, double x) {
    const Rect pane{x - 16, 2, 32, prop.height - 4};
    prop.canvas.quad({pane.left, pane.bottom()}, {pane.right(), pane.bottom()},
                     {pane.right() + 20, pane.bottom() + 30}, {pane.left + 12, pane.bottom() + 30},
                     faded(kCream, 0.16), faded(kCream, 0));
    drawWindow(prop.canvas, pane, rgb(0xcfd6b6), kIron);
  });
}

/// A roof of glazed saw teeth, with the mill's wall under it.
void drawWeavingShed(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  forEachBay(prop, 80, [&](int, double x) {
    canvas.polygon({{x - 41, 44}, {x + 22, 2}, {x + 41, 44}}, hazy(kSlate));
    canvas.polygon({{x + 22, 2}, {x + 41, 44}, {x + 22, 44}}, hazy(kLamplight));
    canvas.rect({x - 41, 44, 82, prop.height - 44}, hazy(kBrick));
    for (const double side : {-28.0, 12.0})
      drawWindow(canvas, {x + side, 54, 16, 26}, hazy(kLamplight), hazy(kSlate));
  });
}

} // namespace

std::vector<PropArt> millProps() {
  return {{"mill-engine", PropLayer::behind, drawFlywheel},
          {"looms", PropLayer::behind, drawLooms},
          {"line-shaft", PropLayer::behind, drawLineShaft},
          {"bobbins", PropLayer::behind, drawBobbins},
          {"tall-windows", PropLayer::behind, drawTallWindows},
          {"weaving-shed", PropLayer::behind, drawWeavingShed}};
}

} // namespace pcat::view::chimneys
