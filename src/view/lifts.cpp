#include "view/canvas/motion.hpp"
#include "view/layers.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCasing = rgb(0x59648c);

void drawWheel(Canvas& canvas, Point hub, double radius, double turn) {
  canvas.circle(hub, radius, darker(kCasing, 0.55));
  for (const double spoke : {turn, turn + kPi / 2})
    canvas.stroke({hub - toward(spoke) * (radius - 0.7), hub + toward(spoke) * (radius - 0.7)}, 1.1,
                  kSteel);
}

} // namespace

void drawTrack(const Scene& scene, const Actor& actor) {
  if (actor.travel == Vec{} || actor.kind == Tile::vacuum)
    return;
  const Vec start = actor.home.centre();
  const Vec end = start + actor.travel;
  const Box view = scene.projection.visible().grown(kTile, kTile);
  const auto inView = [&](Vec point) {
    return scene.projection.toScreen(Vec{std::clamp(point.x, view.left, view.right),
                                         std::clamp(point.y, view.top, view.bottom)});
  };
  const Colour colour = scene.options.highContrast ? kSteel : kInk;
  const double width = scene.projection.scale() * (actor.isLift() ? 1.3 : 0.6);
  scene.canvas.stroke({inView(start), inView(end)}, width,
                      faded(colour, actor.isLift() ? 0.4 : 0.15));
  if (!actor.isLift())
    return;
  for (const Vec stop : {start, end}) {
    const auto local = scene.at(stop);
    scene.canvas.circle({}, 2.6, kCasing);
    scene.canvas.circle({}, 1.1, kSteel);
  }
}

void drawLift(const Scene& scene, const Actor& actor) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const double width = toPixels(box.right - box.left);
  const double turn = toPixels(box.left + box.top) / 4;
  const auto local = scene.at(box.corner());
  if (actor.kind == Tile::oneWayLift) {
    drawWheel(canvas, {width / 2, 4.5}, 3.6, turn);
    canvas.roundedRect({0, 0, width, 4.2}, 2, darker(kCasing, 0.4));
    canvas.roundedRect({0.5, 0, width - 1, 2.6}, 1.3, kGold);
    for (int slat = 1; slat * 4 < width; ++slat)
      canvas.rect({slat * 4 - 0.4, 0.8, 0.8, 1.8}, darker(kGold, 0.35));
    return;
  }
  canvas.roundedRect({0, 0, width, 16}, 2.5,
                     scene.options.highContrast ? kWhite : darker(kCasing, 0.5));
  canvas.roundedRect({0.9, 1, width - 1.8, 14}, 1.8, kCasing);
  canvas.roundedRect({0, 0, width, 3.4}, 1.7, kGold);
  for (int cell = 0; cell * 16 < width; ++cell)
    drawWheel(canvas, {8.0 + cell * 16, 9.3}, 4.2, cell % 2 == 0 ? turn : -turn);
}

} // namespace pcat::view
