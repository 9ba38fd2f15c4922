#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

void drawMouse(const Scene& scene, const Actor& actor) {
  drawCreature(scene, actor, {facingOf(scene, actor)},
               [&](double) { scene.canvas.circle({0, -5}, 5, kGold); });
}

} // namespace

const ObjectArt kMouseArt = ActorArt{drawMouse, drawNoRoute, drawCreatureCollision};

} // namespace pcat::view
