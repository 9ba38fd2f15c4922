#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCasing = rgb(0x59648c);

void drawWheel(Canvas& canvas, Point hub, double radius, double turn) {
  canvas.circle(hub, radius, darker(kCasing, 0.55));
  for (const double spoke : {turn, turn + kPi / 2})
    canvas.stroke({hub - toward(spoke) * (radius - 0.7), hub + toward(spoke) * (radius - 0.7)}, 1.1,
                  kSteel);
}

/// The angle of its wheels, which roll along its track.
double wheelTurnOf(const Box& box) { return toPixels(box.left + box.top) / 4; }

void drawLift(const Scene& scene, const Actor& actor) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const double width = toPixels(box.right - box.left);
  const double turn = wheelTurnOf(box);
  const auto local = scene.at(box, actor.frame);
  canvas.roundedRect({0, 0, width, 16}, 2.5,
                     scene.options.highContrast ? kWhite : darker(kCasing, 0.5));
  canvas.roundedRect({0.9, 1, width - 1.8, 14}, 1.8, kCasing);
  canvas.roundedRect({0, 0, width, 3.4}, 1.7, kGold);
  for (int cell = 0; cell * 16 < width; ++cell)
    drawWheel(canvas, {8.0 + cell * 16, 9.3}, 4.2, cell % 2 == 0 ? turn : -turn);
}

void drawOneWayLift(const Scene& scene, const Actor& actor) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const double width = toPixels(box.right - box.left);
  const auto local = scene.at(box, actor.frame);
  drawWheel(canvas, {width / 2, 4.5}, 3.6, wheelTurnOf(box));
  canvas.roundedRect({0, 0, width, 4.2}, 2, darker(kCasing, 0.4));
  canvas.roundedRect({0.5, 0, width - 1, 2.6}, 1.3, kGold);
  for (int slat = 1; slat * 4 < width; ++slat)
    canvas.rect({slat * 4 - 0.4, 0.8, 0.8, 1.8}, darker(kGold, 0.35));
}

/// The arm that joins a lift to the hub of its wheel.
void drawArm(const Scene& scene, const Actor& actor) {
  const Vec hub = actor.range.centre();
  const auto local = scene.at(hub);
  scene.canvas.stroke({{}, toPoint(scene.moment.boxOf(actor).centre() - hub)}, 1.3,
                      scene.options.highContrast || scene.night() ? faded(kSteel, 0.6) : kCasing);
  scene.canvas.circle({}, 3.4, kCasing);
  scene.canvas.circle({}, 1.4, kSteel);
}

void drawTrack(const Scene& scene, const Actor& actor) {
  if (actor.radius != 0)
    return drawArm(scene, actor);
  if (actor.travel == Vec{})
    return;
  drawRouteLine(scene, actor, 1.3, 0.4);
  for (const Vec stop : {actor.home.centre(), actor.home.centre() + actor.travel}) {
    const auto local = scene.at(stop);
    scene.canvas.circle({}, 2.6, kCasing);
    scene.canvas.circle({}, 1.1, kSteel);
  }
}

void drawLiftCollision(const Scene& scene, const Actor& actor) {
  scene.canvas.rect(scene.projection.toScreen(scene.moment.boxOf(actor)), kSolidGrey);
}

void drawOneWayCollision(const Scene& scene, const Actor& actor) {
  drawOneWayStrip(scene, scene.moment.boxOf(actor), actor.frame);
}

} // namespace

const ObjectArt kLiftArt = ActorArt{drawLift, drawTrack, drawLiftCollision};
const ObjectArt kOneWayLiftArt = ActorArt{drawOneWayLift, drawTrack, drawOneWayCollision};

} // namespace pcat::view
