#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawGate(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Fixed index = std::max<Fixed>(0, kindOf(scene.level.tile(place)).colour);
  const Colour colour = kDropColours[index];
  double size = 1;
  if (scene.vanished(place)) {
    drawCornerMarks(canvas, faded(colour, 0.7));
    size = 1 - ramp(scene.recent.since(EventKind::gateOpen, index), 0, 0.3);
  }
  if (size <= 0)
    return;
  const Canvas::Local local(canvas, {8, 8}, {size, size}, (1 - size) * 1.5);
  canvas.roundedRect({-8, -8, 16, 16}, 1.5, colour);
  canvas.rect({-6, -6, 12, 12}, darker(colour, 0.62));
  drawColourMark(canvas, kindOf(scene.level.tile(place)).colour, {}, 9, lighter(colour, 0.35));
}

} // namespace

const ObjectArt kGateArt = TileArt{drawGate, drawSolidShape};

} // namespace pcat::view
