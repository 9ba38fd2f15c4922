#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawSpring(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double since = scene.recent.since(EventKind::spring, place);
  const double top = 8 - std::max(-3.0, 9 * ringing(since));
  canvas.rect({7.2, top, 1.6, 16 - top}, kInk);
  for (const double share : {0.22, 0.68}) {
    const double y = mix(15, top + 2.4, share);
    const double slant = (12.6 - top) / 9;
    canvas.line({4.8, y + slant}, {11.2, y - slant}, 2.2, kInk);
    canvas.stroke({{4.6, y + slant}, {11.4, y - slant}}, 1, kSteel);
  }
  canvas.rect({2.5, 15, 11, 1}, kInk);
  canvas.roundedRect({0.4, top - 1, 15.2, 4}, 2, kInk);
  canvas.roundedRect({1, top - 0.4, 14, 2.8}, 1.4, rgb(0x45dfc0));
  canvas.polygon({{5.8, top + 1.9}, {8, top}, {10.2, top + 1.9}}, kWhite);
}

} // namespace

const ObjectArt kSpringArt = TileArt{drawSpring, drawHelpfulBox};

void showSpringBounce(Effect& effect) {
  effect.catSquash = -0.45;
  effect.add(dust(6, 110, -kPi / 2, 1.6));
}

} // namespace pcat::view
