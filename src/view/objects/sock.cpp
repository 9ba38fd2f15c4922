#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

void drawSock(const Scene& scene, const Actor& actor) {
  drawCreature(scene, actor, {facingOf(scene, actor)},
               [&](double) { scene.canvas.circle({0, -5}, 5, kCoral); });
}

} // namespace

const ObjectArt kSockArt = ActorArt{drawSock, drawNoRoute, drawCreatureCollision};

} // namespace pcat::view
