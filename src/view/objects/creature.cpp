#include "view/objects/creature.hpp"

#include "view/canvas/motion.hpp"
#include "view/cat/figure.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {

double facingOf(const Scene& scene, const Actor& actor) {
  const World& world = scene.moment.now;
  const Box box = scene.moment.boxOf(actor);
  if (actor.travel.x == 0)
    return world.cat.centre().x < box.centre().x ? -1 : 1;
  // It turns round during its rest, so it faces where it will soon be.
  const Tick soon = world.tick + kTicksPerSecond / 8;
  const Fixed gone = actor.boxAt(world, soon, scene.moment.tuning).left - box.left;
  if (gone != 0)
    return sign(gone);
  return box.left == actor.home.left ? sign(actor.travel.x) : -sign(actor.travel.x);
}

void drawCreature(const Scene& scene, const Actor& actor, const CreaturePose& pose,
                  const BodyPainter& drawBody) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const double radius = toPixels(box.right - box.left) / 2;
  const Fixed number = &actor - scene.level.actors().data();
  const double squash = 0.5 * ringing(scene.recent.since(EventKind::stomp, number));

  const auto local = scene.atFeet(box, actor.frame);
  if (scene.options.highContrast && pose.ringed)
    canvas.ring({0, -5}, 11, 1, kCoral);
  const Canvas::Local tilted(canvas, {0, pose.contact.sink - radius}, {1, 1}, pose.contact.tilt);
  const Canvas::Local posed(canvas, {0, radius}, {pose.facing * (1 + squash), 1 - squash});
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
