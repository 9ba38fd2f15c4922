// The toy railway: its engines, and the country that it runs through.
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

/// From the left end of its chassis, which is `length` long.
void drawEngine(const PropScene& prop, Point chassis, double length) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, chassis, length / 64);
  const auto lit = prop.scene.lit();
  const Colour paint = darker(dyeOf(prop), 0.18);
  const Colour light = prop.scene.palette.light;
  for (int puff = 0; puff < 6; ++puff) {
    const double age = cycle(prop.scene.clock * 0.8 + puff / 6.0);
    canvas.circle({50 - 56 * age * age, -38 - 30 * age}, 3 + 8 * age,
                  faded(kLinen, 0.6 * (1 - age)));
  }
  canvas.quad({62, -17}, {62, -11}, {124, 4}, {124, -32}, faded(light, 0.4), faded(light, 0));
  canvas.polygon({{44, -36}, {56, -36}, {53, -18}, {47, -18}}, kWalnut);
  canvas.circle({33, -22}, 5, kBrass);
  canvas.roundedRect({14, -22, 47, 26}, 8, paint);
  for (const double x : {26.0, 39.0, 52.0})
    canvas.rect({x, -22, 1.6, 22}, kBrass);
  canvas.rect({1, -32, 19, 33}, darker(paint, 0.15));
  canvas.ellipse({10.5, -32}, {13, 4}, kWalnut);
  canvas.roundedRect({5, -26, 11, 10}, 3, mix(light, kOak, 0.3));
  canvas.circle({62, -14}, 3, light);
}

/// Makes an engine of each lift that starts in the prop's box.
void drawEngines(const PropScene& prop) {
  const Scene& scene = prop.scene;
  const Vec corner = scene.projection.toWorld(prop.canvas.toScreen({}));
  const Rect area{0, 0, prop.width, prop.height};
  for (const Actor* actor : scene.actorsInView()) {
    if (!area.contains(toPoint(actor->home.centre() - corner)))
      continue;
    const Box box = scene.moment.boxOf(*actor);
    drawEngine(prop, toPoint(box.corner() - corner), toPixels(box.right - box.left));
  }
}

/// A street of building-block houses, with a fir for every fourth.
void drawToyTown(const PropScene& prop) {
  constexpr double kPlot = 32;
  Canvas& canvas = prop.canvas;
  for (int plot = 0; (plot + 1) * kPlot <= prop.width; ++plot) {
    const Canvas::Local local(canvas, {(plot + 0.5) * kPlot, prop.height});
    const double tall = prop.height * mix(0.4, 0.75, chance(prop.seed, plot, 1));
    if (plot % 4 == 3) {
      canvas.rect({-2, -16, 4, 16}, kWalnut);
      canvas.triangle({-14, -14}, {0, -tall - 8}, {14, -14}, kDyes[3]);
      continue;
    }
    canvas.rect({-14, -tall, 28, tall}, dyeOf(prop, plot));
    canvas.triangle({-17, -tall}, {0, -tall - 20}, {17, -tall}, kWalnut);
    const auto lit = prop.scene.lit();
    for (int floor = 0; 26 + floor * 16 < tall; ++floor)
      for (const int side : {0, 1}) {
        const double shine = chance(plot, floor, side) < 0.6 ? 0.65 : 0.12;
        canvas.rect({-9.0 + 12 * side, 6 - tall + floor * 16, 6, 8},
                    faded(prop.scene.palette.light, shine));
      }
  }
}

/// Paper and paste, with a cap of cotton wool and a tunnel.
void drawToyMountain(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.triangle({-4, 0}, {48, -70}, {92, 0}, darker(kDyes[1], 0.14));
  canvas.triangle({-84, 0}, {-14, -100}, {58, 0}, kDyes[1]);
  canvas.triangle({-14, -100}, {58, 0}, {12, 0}, darker(kDyes[1], 0.08));
  for (const Point tuft : {Point{-14, -93}, {-21, -84}, {-8, -84}, {-27, -78}, {0, -78}, {48, -66}})
    canvas.circle(tuft, 7, kLinen);
  canvas.circle({-20, -22}, 17, kOak);
  canvas.rect({-37, -22, 34, 22}, kOak);
  canvas.circle({-20, -22}, 13, darker(kWalnut, 0.35));
  canvas.rect({-33, -22, 26, 22}, darker(kWalnut, 0.35));
}

} // namespace

std::vector<PropArt> railway() {
  return {{"toy-engine", PropLayer::behind, drawEngines},
          {"toy-town", PropLayer::behind, drawToyTown},
          {"toy-mountain", PropLayer::behind, drawToyMountain}};
}

} // namespace pcat::view::attic
