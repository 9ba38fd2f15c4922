// The bell on its ribbon, which gives the cat its pounce.
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/cat/figure.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawBellOnRibbon(const Scene& scene, CellPos place) {
  if (scene.moment.now.hasBell)
    return;
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, bobbing(scene, place));
  canvas.glow({}, 19, faded(rgb(0xfff0b8), 0.85));
  for (int ray = 0; ray < 6; ++ray) {
    const double angle = kTurn * ray / 6 + scene.clock * 0.5;
    canvas.quad({}, {}, toward(angle - 0.17) * 17, toward(angle + 0.17) * 17, kWhite, kClear);
  }

  // It shakes now and then, to catch the eye.
  const double shake = ramp(wave(scene.clock, 2.2), 0.4, 1) * wave(scene.clock, 0.2);
  const Canvas::Local hung(canvas, {0, -4.6}, {1, 1}, 0.3 * shake);
  drawBell(canvas, {0, 6}, 5.4, kGold);
  for (const double grown : {0.6, 0.0})
    for (const double side : {-1.0, 1.0})
      canvas.ellipse({side * 3, -0.9}, {3 + grown, 1.8 + grown},
                     grown > 0 ? darker(kCollarColour, 0.6) : kCollarColour, -side * 0.4);
  canvas.circle({}, 1.4, darker(kCollarColour, 0.25));
}

void drawBellCollision(const Scene& scene, CellPos place) {
  if (!scene.moment.now.hasBell)
    drawHelpfulBox(scene, place);
}

} // namespace

const ObjectArt kBellArt = TileArt{drawBellOnRibbon, drawBellCollision};

void showBellTaken(Effect& effect) {
  effect.add(ring(kGold, 36));
  effect.add(ring(kCream, 22));
  effect.add(sparks(kGold, 14, 190));
}

} // namespace pcat::view
