#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawDrop(const Scene& scene, CellPos place) {
  if (scene.taken(place))
    return;
  Canvas& canvas = scene.canvas;
  const TileKind& kind = kindOf(scene.level.tile(place));
  const Colour colour = kDropColours[kind.colour];
  const double wobble = 0.035 * wave(scene.clock, 1.3, phaseOf(place));
  const double radius = toPixels(scene.moment.tuning.drop_radius);
  const Canvas::Local local(canvas, {8, 8}, Point{1 + wobble, 1 - wobble} * radius);
  const Colour outline = scene.options.highContrast ? kWhite : darker(colour, 0.55);
  canvas.circle({}, 1, outline);
  canvas.polygon({{-0.7, -0.71}, {0, -1.42}, {0.7, -0.71}}, outline);
  canvas.polygon({{-0.6, -0.62}, {0, -1.23}, {0.6, -0.62}}, colour);
  canvas.circle({0, -0.02}, 0.87, colour);
  canvas.ellipse({-0.43, -0.54}, {0.22, 0.11}, faded(kWhite, 0.85), -0.7);
  drawColourMark(canvas, kind.colour, {0, 0.04}, 1.02, darker(colour, 0.62));
}

void drawDropCollision(const Scene& scene, CellPos place) {
  if (scene.taken(place))
    return;
  const Vec centre = place.box().centre();
  const Fixed radius = scene.moment.tuning.drop_radius;
  const Rect box =
      scene.projection.toScreen(Box{centre.x, centre.y, centre.x, centre.y}.grown(radius, radius));
  drawDisc(scene.canvas, box, kDropColours[kindOf(scene.level.tile(place)).colour]);
  drawDisc(scene.canvas, box.grown(-1), kWhite);
}

} // namespace

const ObjectArt kDropArt = TileArt{drawDrop, drawDropCollision};

void showDropPopped(Effect& effect) {
  const Colour colour = kDropColours[effect.event.value];
  effect.add(ring(colour, 18));
  effect.add({ParticleShape::puff, colour, 12, 2.4, 0.6, 150, 0, kTurn, 260, 3});
}

} // namespace pcat::view
