#include "view/scene/collision_shapes.hpp"

#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

/// Half the width of the ellipse in `box` at a row of pixels, out to the last pixel centre in it.
double halfWidthAt(const Rect& box, double row) {
  const double rise = (row + 0.5 - box.centre().y) / (box.height / 2);
  const double reach = box.width / 2 * std::sqrt(std::max(0.0, 1 - rise * rise));
  return box.width / 2 - std::ceil(box.width / 2 - reach - 0.5);
}

} // namespace

void drawBoxFrame(const Scene& scene, const Box& box, Colour colour) {
  const Rect rect = scene.projection.toScreen(box);
  scene.canvas.rect({rect.left, rect.top, rect.width, 1}, colour);
  scene.canvas.rect({rect.left, rect.bottom() - 1, rect.width, 1}, colour);
  scene.canvas.rect({rect.left, rect.top, 1, rect.height}, colour);
  scene.canvas.rect({rect.right() - 1, rect.top, 1, rect.height}, colour);
}

void drawDisc(Canvas& canvas, const Rect& box, Colour colour) {
  // Row by row, so that the pixels are the same on every graphics card.
  for (int i = 0; i < box.height; ++i) {
    const double half = halfWidthAt(box, box.top + i);
    canvas.rect({box.centre().x - half, box.top + i, 2 * half, 1}, colour);
  }
}

void drawOneWayStrip(const Scene& scene, const Box& box, Frame frame) {
  const Rect rect = scene.projection.toScreen(box);
  const double depth = std::ceil(2 * scene.projection.scale());
  scene.canvas.rect(
      {rect.left, frame.upsideDown ? rect.bottom() - depth : rect.top, rect.width, depth},
      kSolidGrey);
}

void drawSolidShape(const Scene& scene, CellPos place) {
  if (scene.vanished(place))
    return;
  // A pixel whose centre lies exactly on a slope is solid, whichever way the slope faces.
  const Point nudge{0, 0.02 / scene.projection.scale()};
  const Outline shape = outlineOf(shownCell(scene.level, place).tile);
  const auto local = scene.at(place);
  scene.canvas.quad(shape.topLeft - nudge, shape.topRight - nudge, shape.bottomRight + nudge,
                    shape.bottomLeft + nudge, kSolidGrey);
}

void drawHarmfulBox(const Scene& scene, CellPos place) {
  drawBoxFrame(scene, scene.level.boxOf(place), kHarmful);
}

void drawHelpfulBox(const Scene& scene, CellPos place) {
  drawBoxFrame(scene, scene.level.boxOf(place), kHelpful);
}

} // namespace pcat::view
