// What the cat collects, pops or puts on.
#include "view/canvas/motion.hpp"
#include "view/cat/figure.hpp"
#include "view/emblems.hpp"
#include "view/tiles/tiles.hpp"

namespace pcat::view {
namespace {

Point bobbing(const Scene& scene, CellPos place) {
  return {8, 8 + 1.2 * wave(scene.clock, 2, phaseOf(place))};
}

void drawYarn(Canvas& canvas) {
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

} // namespace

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

void drawColourMark(Canvas& canvas, int colour, Point centre, double size, Colour paint) {
  const Canvas::Local local(canvas, centre, size);
  if (colour == 0)
    drawHeart(canvas, {0, 0.04}, 0.92, paint);
  else if (colour == 1)
    drawStar(canvas, {0, 0.03}, 1.1, paint);
  else if (colour == 2)
    canvas.polygon({{0, -0.54}, {0.4, 0}, {0, 0.54}, {-0.4, 0}}, paint);
  else if (colour == 3)
    canvas.polygon({{0, -0.48}, {0.46, 0.33}, {-0.46, 0.33}}, paint);
  else
    canvas.ring({}, 0.33, 0.22, paint);
}

void drawDrop(const Scene& scene, CellPos place) {
  if (scene.taken(place))
    return;
  Canvas& canvas = scene.canvas;
  const TileKind& kind = kindOf(scene.level.tile(place));
  const Colour colour = kDropColours[kind.colour];
  const double wobble = 0.035 * wave(scene.clock, 1.3, phaseOf(place));
  const double radius = toPixels(scene.moment.tuning.drop_radius);
  const Canvas::Local local(canvas, {8, 8}, Point{1 + wobble, 1 - wobble} * radius);
  canvas.circle({}, 1, scene.options.highContrast ? kWhite : darker(colour, 0.55));
  canvas.circle({0, -0.02}, 0.87, colour);
  canvas.ellipse({-0.43, -0.54}, {0.22, 0.11}, faded(kWhite, 0.85), -0.7);
  drawColourMark(canvas, kind.colour, {0, 0.04}, 1.02, darker(colour, 0.62));
}

void drawPickup(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, bobbing(scene, place));
  canvas.circle({}, 8, faded(rgb(0x3a3566), 0.8));
  canvas.ring({}, 8, 0.9, kCream);
  const Tile tile = scene.level.tile(place);
  if (tile == Tile::yarn) {
    drawYarn(canvas);
  } else if (tile == Tile::paws) {
    drawPaw(canvas, {}, 10, kCream);
  } else {
    for (const double side : {-1.0, 1.0}) {
      const Canvas::Local mirror(canvas, {side * -0.3, 1}, {side * 0.64, 0.64});
      const Canvas::Local beat(canvas, {}, {1, 1}, 0.45 + 0.25 * wave(scene.clock, 0.7));
      drawWing(canvas);
    }
  }
}

} // namespace pcat::view
