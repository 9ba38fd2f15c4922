// The inside of the forge.
#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {
namespace {

/// A long wall, lit from below by the fires, with the night in its windows.
void drawForgeHall(const PropScene& prop) {
  constexpr Colour kShade = rgb(0x3b3050);
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  canvas.gradient({0, 0, prop.width, prop.height}, kShade, rgb(0x7c4850));
  forEachBay(prop, 128, [&](int bay, double x) {
    canvas.gradient({x - 71, 0, 14, prop.height}, darker(kShade, 0.2), rgb(0x603844));
    drawWindow(canvas, {x - 24, 52, 48, 92}, rgb(0x35487c), darker(kShade, 0.2));
    drawArch(canvas, {x - 30, prop.height - 52, 60, 52}, rgb(0x542c38));
    drawFire(prop, {x, prop.height + 4}, 20);
    for (int spark = 0; spark < 4; ++spark) {
      const double luck = chance(bay, spark);
      const double age = cycle(prop.scene.clock / 3 + luck);
      canvas.rect({x + 90 * (luck - 0.5) * age, prop.height - 20 - 110 * age, 1.4, 1.4},
                  faded(kLamplight, 1 - age));
    }
  });
}

/// The two great legs that stand astride a hammer.
void drawHammerFrame(const PropScene& prop) {
  constexpr Colour kCasting = rgb(0x84707c);
  Canvas& canvas = prop.canvas;
  const auto local = fitted(prop, {256, 320});
  const auto legAt = [](double side, double share) {
    return Point{128 + side * (44 + 68 * std::sqrt(share)), 70 + 260 * share * share};
  };
  for (const double side : {-1.0, 1.0}) {
    for (int part = 0; part < 8; ++part)
      canvas.line(legAt(side, part / 8.0), legAt(side, (part + 1) / 8.0), 26, kCasting);
    for (int rivet = 1; rivet < 8; ++rivet)
      canvas.circle(legAt(side, rivet / 8.0), 2.6, kBrass);
    drawSteam(prop, {128 + side * 66, 48}, 10);
  }
  canvas.roundedRect({58, 48, 140, 26}, 6, lighter(kCasting, 0.1));
}

/// Joins the lift in its box to the end of the box that the lift sets out from.
void drawPistonRod(const PropScene& prop) {
  const Scene& scene = prop.scene;
  for (const Actor* actor : scene.actorsInView()) {
    const Point onScreen = scene.projection.toScreen(scene.moment.boxOf(*actor).centre());
    const Point head = (onScreen - prop.canvas.toScreen({})) / scene.projection.scale();
    if (!actor->isLift() || head.x < 0 || head.x > prop.width)
      continue;
    const Point base{head.x, actor->travel.y > 0 ? 0 : prop.height};
    prop.canvas.stroke({base, head}, 13, kIron);
    prop.canvas.stroke({base - Point{2, 0}, head - Point{2, 0}}, 4, kPlaster);
    prop.canvas.roundedRect({head.x - 15, base.y - 22, 30, 44}, 3, kBrass);
  }
}

} // namespace

std::vector<PropArt> forgeProps() {
  return {{"forge-hall", PropLayer::behind, drawForgeHall},
          {"hammer-frame", PropLayer::behind, drawHammerFrame},
          {"piston-rod", PropLayer::behind, drawPistonRod}};
}

} // namespace pcat::view::chimneys
