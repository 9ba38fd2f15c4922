#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

/// `leap` goes from 0 when it sits to 1 in the air.
void drawFrogBody(Canvas& canvas, double clock, double leap) {
  const Colour skin = rgb(0x58c85a);
  const Colour shade = rgb(0x1f5a40);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {}, {side, 1});
    const Point foot = mix(Point{5.6, -0.8}, {3.6, 4.6}, leap);
    canvas.line(mix(Point{5.2, -3.4}, {4, -2}, leap), foot, mix(3.6, 2, leap), shade);
    canvas.line(foot, foot + mix(Point{2, 0}, {1, 1.6}, leap), 1.5, shade);
    canvas.circle({3, -8.6}, 2.8, shade);
  }
  canvas.ellipse({0, -4.5}, {6.4, 4.6}, shade);
  canvas.ellipse({0, -4.6}, {5.7, 3.9}, skin);
  canvas.ellipse({0.3, -2.4}, Point{3.4, 1.6} * (1 + 0.14 * wave(clock, 0.6)), rgb(0xf3f7c0));
  canvas.curve({-3.2, -4.6}, {0.4, -6.2}, {3.8, -4.6}, 0.6, 0.6, shade);
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 3, -8.6}, 2.1, kCream);
    canvas.line({side * 3 - 0.2, -8.4}, {side * 3 + 1, -8.4}, 1.3, kInk);
  }
}

void drawFrog(const Scene& scene, const Actor& actor) {
  const double height = toPixels(magnitude(actor.home.top - scene.moment.boxOf(actor).top));
  drawCreature(scene, actor, {facingOf(scene, actor)},
               [&](double clock) { drawFrogBody(scene.canvas, clock, ramp(height, 0, 10)); });
}

} // namespace

const ObjectArt kFrogArt =
    ActorArt{drawFrog, drawCreatureRoute, drawCreatureCollision, {.scale = 0.85}};

} // namespace pcat::view
