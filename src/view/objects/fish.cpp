#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawFishTile(const Scene& scene, CellPos place) {
  if (scene.taken(place))
    return;
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, bobbing(scene, place), {1, 1},
                            0.16 * wave(scene.clock, 2, phaseOf(place) + 0.25));
  canvas.glow({}, 15, faded(kCream, 0.7));
  canvas.ellipse({1.5, 0.2}, {6.1, 4.4}, darker(kFishColour, 0.6));
  drawFish(canvas, {}, 14);
  const double glint = ramp(wave(scene.clock, 1.7, phaseOf(place)), 0.5, 1);
  drawStar(canvas, {5, -5}, 6 * glint, kWhite, 4);
}

void drawFishCollision(const Scene& scene, CellPos place) {
  if (!scene.taken(place))
    drawHelpfulBox(scene, place);
}

} // namespace

const ObjectArt kFishArt = TileArt{drawFishTile, drawFishCollision};

void showFishTaken(Effect& effect) {
  effect.add(ring(kFishColour, 18));
  effect.add(debris(ParticleShape::puff, kIceColour, 7, 1.4, 140));
  effect.add(sparks(kGold, 8, 130));
}

} // namespace pcat::view
