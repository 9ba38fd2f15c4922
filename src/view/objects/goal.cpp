// A cardboard box with balloons.
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCardboard = rgb(0xe0a868);

void drawBalloon(const Scene& scene, Point knot, Point head, double phase, Colour colour) {
  Canvas& canvas = scene.canvas;
  head = head + Point{1.6 * wave(scene.clock, 3.1, phase), wave(scene.clock, 2.3, phase)};
  canvas.curve(knot, {knot.x, (knot.y + head.y) / 2}, head, 0.45, 0.45, kCream);
  const Canvas::Local local(canvas, head, {1, 1}, (head.x - knot.x) / 40);
  canvas.polygon({{0, 4.5}, {1.1, 6.8}, {-1.1, 6.8}}, darker(colour, 0.15));
  canvas.ellipse({}, {4.7, 5.6}, colour);
  canvas.ellipse({-1.7, -2.2}, {0.9, 1.6}, faded(kWhite, 0.7), 0.5);
}

void drawSparkles(const Scene& scene, CellPos place, double height) {
  for (int i = 0; i < 3; ++i) {
    const double rise = cycle(scene.clock / 2.2 + i / 3.0 + phaseOf(place));
    drawStar(scene.canvas, {2.5 + 5.5 * i, 14 - height * rise}, 5 * std::sin(rise * kPi), kWhite,
             4);
  }
}

void drawGoal(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  // In a column of goals, those above the box are a shaft of light.
  if (scene.level.tile(cellUnder(scene.level, place)) == Tile::goal) {
    for (const double edge : {-2.0, 18.0})
      canvas.quad({8, 0}, {8, 16}, {edge, 16}, {edge, 0}, faded(rgb(0xffe9a8), 0.75),
                  faded(kGold, 0));
    drawSparkles(scene, place, 16);
    return;
  }
  canvas.glow({8, 2}, 30, faded(rgb(0xfff0b8), 0.8));
  drawBalloon(scene, {-1, 6}, {-5, -17}, 0, rgb(0x4fc3f7));
  drawBalloon(scene, {17, 6}, {21, -15}, 0.3, kGold);
  drawBalloon(scene, {17, 6}, {12, -25}, 0.6, kCoral);
  canvas.polygon({{-1, 6}, {1, 1.5}, {15, 1.5}, {17, 6}}, darker(kCardboard, 0.45));
  drawSparkles(scene, place, 34);
  drawGoalFront(scene);
}

} // namespace

const ObjectArt kGoalArt = TileArt{drawGoal, drawHelpfulBox, {.scale = 0.42}};

void drawGoalFront(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const Colour shade = darker(kCardboard, 0.5);
  canvas.roundedRect({-1.7, 5, 19.4, 11}, 1.2, shade);
  canvas.rect({-1, 5.6, 18, 9.7}, kCardboard);
  canvas.rect({-1, 5.6, 18, 1.2}, lighter(kCardboard, 0.35));
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {8, 0}, {side, 1});
    const Point tip{14, 2 + 0.5 * wave(scene.clock, 2, side / 4)};
    canvas.line({9, 5.8}, tip, 2.4, shade);
    canvas.line({9, 5.8}, tip, 1.2, lighter(kCardboard, 0.2));
  }
  drawPaw(canvas, {8, 11}, 7, darker(kCardboard, 0.38));
}

void showWin(Effect& effect) {
  effect.add(ring(kGold, 34));
  effect.add({ParticleShape::heart, kCoral, 6, 4.5, 1.6, 90, -kPi / 2, 2.4, -30, 3});
  if (effect.options.reducedMotion)
    return;
  effect.add(sparks(kCream, 12, 220));
  for (const Colour colour : kDropColours)
    effect.add({ParticleShape::chip, colour, 12, 2.2, 2.6, 340, -kPi / 2, 1.9, 130, 2.8});
}

} // namespace pcat::view
