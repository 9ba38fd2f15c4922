#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

void drawCrowBody(const Scene& scene, double clock, Colour feathers) {
  Canvas& canvas = scene.canvas;
  const auto wing = [&](double lag, Colour colour) {
    const Canvas::Local local(canvas, {-0.5, -5.6}, {1, 0.25 + 0.95 * wave(clock, 0.42, lag)});
    canvas.polygon({{3, 0.5},
                    {1.6, -5},
                    {-3.6, -9},
                    {-3.4, -6.6},
                    {-5.4, -6.2},
                    {-4, -4},
                    {-5.2, -3},
                    {-3, 0.5}},
                   colour);
  };
  // It is dark, and so are many skies.
  canvas.glow({0, -5}, scene.night() ? 21 : 17, faded(kCream, scene.night() ? 0.9 : 0.5));
  wing(0.07, darker(feathers, 0.4));
  canvas.polygon({{-3, -6}, {-9.6, -7}, {-8.4, -5}, {-9.6, -3}, {-3, -2.8}}, feathers);
  canvas.stroke({{-1, -2}, {-2.6, 0.4}, {-1.2, 0.6}}, 0.6, rgb(0xffa53d));
  canvas.ellipse({-0.4, -4.6}, {5.4, 3.6}, feathers);
  canvas.polygon({{5.6, -7.8}, {10.4, -5.6}, {5.6, -4.6}}, rgb(0xffa53d));
  canvas.circle({3.8, -6.6}, 3.2, feathers);
  canvas.circle({4.5, -7}, 1.4, kWhite);
  canvas.circle({4.9, -6.9}, 0.7, kCoral);
  canvas.stroke({{2.8, -8.9}, {6.2, -7.6}}, 0.9, darker(feathers, 0.6));
  wing(0, lighter(feathers, 0.24));
}

/// One that circles goes to the right at the top of a clockwise turn.
double facingOfCrow(const Scene& scene, const Actor& actor) {
  if (actor.radius == 0)
    return facingOf(scene, actor);
  const bool high = scene.moment.boxOf(actor).centre().y < actor.range.centre().y;
  return high == (actor.radius > 0) ? 1 : -1;
}

void drawFlightPath(const Scene& scene, const Actor& actor) {
  if (actor.radius == 0)
    return drawCreatureRoute(scene, actor);
  const auto local = scene.at(actor.range.centre());
  scene.canvas.ring({}, toPixels(magnitude(actor.radius)), 0.6,
                    faded(scene.options.highContrast || scene.night() ? kSteel : kInk, 0.15));
}

void drawCrow(const Scene& scene, const Actor& actor) {
  const Colour feathers = scene.options.highContrast ? kSteel : rgb(0x2f2955);
  drawCreature(scene, actor, {facingOfCrow(scene, actor)},
               [&](double clock) { drawCrowBody(scene, clock, feathers); });
}

} // namespace

const ObjectArt kCrowArt =
    ActorArt{drawCrow, drawFlightPath, drawCreatureCollision, {.scale = 0.85}};

} // namespace pcat::view
