#include "view/objects/creature.hpp"

#include "view/canvas/motion.hpp"
#include "view/cat/figure.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

/// A creature that stands still, or only goes up and down, watches the cat.
double facingOf(const Scene& scene, const Actor& actor, const Box& box) {
  if (actor.travel.x == 0)
    return scene.moment.now.cat.centre().x < box.centre().x ? -1 : 1;
  // It turns round during its rest, so it faces where it will soon be.
  const Tick soon = scene.moment.now.tick + kTicksPerSecond / 8;
  const Fixed gone = actor.boxAt(scene.moment.now, soon, scene.moment.tuning).left - box.left;
  if (gone != 0)
    return sign(gone);
  return box.left == actor.home.left ? sign(actor.travel.x) : -sign(actor.travel.x);
}

} // namespace

void drawCreature(const Scene& scene, const Actor& actor, Seat seat, const BodyPainter& drawBody) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const Fixed number = &actor - scene.level.actors().data();
  const double squash = 0.5 * ringing(scene.recent.since(EventKind::stomp, number));

  const auto local = scene.at(Vec{box.centre().x, box.bottom});
  if (scene.options.highContrast)
    canvas.ring({0, -5}, 11, 1, kCoral);
  const Canvas::Local seated(canvas, {0, seat.sink - 7}, {1, 1}, seat.tilt);
  const Canvas::Local posed(canvas, {0, 7},
                            {facingOf(scene, actor, box) * (1 + squash), 1 - squash});
  drawBody(scene.clock + static_cast<double>(number) * 0.37);
}

void drawCreatureRoute(const Scene& scene, const Actor& actor) {
  drawRouteLine(scene, actor, 0.6, 0.15);
}

void drawCreatureCollision(const Scene& scene, const Actor& actor) {
  drawBoxFrame(scene, scene.moment.boxOf(actor), kHarmful);
}

void showStomp(Effect& effect) {
  effect.catSquash = kJumpSquash;
  effect.add(sparks(kGold, 6, 120));
}

} // namespace pcat::view
