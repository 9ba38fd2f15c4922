#include "view/collision_view.hpp"

#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {

void drawCollisionView(const Scene& scene) {
  scene.canvas.clear(kWhite);
  drawZoneCollisions(scene);
  drawObjectCollisions(scene);
  drawDisc(scene.canvas, scene.projection.toScreen(scene.moment.cat().box()), kBlack);
}

} // namespace pcat::view
