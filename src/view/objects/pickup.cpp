// Wings, yarn and paws, which change the cat's form. Each floats in a bubble.
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/cat/figure.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawBubble(Canvas& canvas) {
  canvas.circle({}, 8, faded(rgb(0x3a3566), 0.8));
  canvas.ring({}, 8, 0.9, kCream);
}

void drawWings(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, bobbing(scene, place));
  drawBubble(canvas);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {side * -0.3, 1}, {side * 0.64, 0.64});
    const Canvas::Local beat(canvas, {}, {1, 1}, 0.45 + 0.25 * wave(scene.clock, 0.7));
    drawWing(canvas);
  }
}

void drawYarn(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, bobbing(scene, place));
  drawBubble(canvas);
  const Colour wool = rgb(0xff7d8f);
  const Colour strand = darker(wool, 0.35);
  canvas.curve({2, 4}, {5, 6.6}, {6.4, 3.4}, 0.7, 0.7, wool);
  canvas.circle({}, 5, wool);
  canvas.curve({-4.6, -1.8}, {0, -1}, {2, 4.5}, 0.6, 0.6, strand);
  canvas.curve({-4.9, 0.6}, {-1.4, 1}, {-0.2, 4.9}, 0.6, 0.6, strand);
  canvas.curve({-1.8, -1}, {-0.6, -3.8}, {2, -4.5}, 0.6, 0.6, strand);
  canvas.curve({0, 0.6}, {1.2, -2.4}, {4, -2.9}, 0.6, 0.6, strand);
  canvas.curve({1.3, 2.6}, {2.4, 0}, {4.9, -0.5}, 0.6, 0.6, strand);
}

void drawPaws(const Scene& scene, CellPos place) {
  const Canvas::Local local(scene.canvas, bobbing(scene, place));
  drawBubble(scene.canvas);
  drawPaw(scene.canvas, {}, 10, kCream);
}

} // namespace

const ObjectArt kWingsArt = TileArt{drawWings, drawHelpfulBox};
const ObjectArt kYarnArt = TileArt{drawYarn, drawHelpfulBox};
const ObjectArt kPawsArt = TileArt{drawPaws, drawHelpfulBox};

} // namespace pcat::view
