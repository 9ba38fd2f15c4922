// Signs, checkpoints and the goal, which is what any cat would want: a cardboard box.
#include "view/canvas/motion.hpp"
#include "view/emblems.hpp"
#include "view/scene/outline.hpp"
#include "view/tiles/tiles.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCardboard = rgb(0xe0a868);

/// How far below its cell's top a post must reach to meet a slope under it.
double footingOf(const Level& level, CellPos place) {
  const Tile under = level.tile({place.column, place.row + 1});
  return 16 + (isBedrock(under) ? outlineOf(under).topAt(8) : 0);
}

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

} // namespace

void drawSign(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour wood = scene.palette.timber;
  const Colour shade = darker(wood, 0.55);
  canvas.rect({7, 8, 2, footingOf(scene.level, place) - 8}, shade);
  const Canvas::Local board(canvas, {8, 5.5}, {1, 1}, -0.05);
  canvas.roundedRect({-7, -5, 14, 10}, 2, shade);
  canvas.roundedRect({-6.2, -4.3, 12.4, 8.3}, 1.4, lighter(wood, 0.25));
  canvas.rect({-4, -2, 8, 1}, shade);
  canvas.rect({-4, 0.6, 5.5, 1}, shade);
}

void drawCheckpoint(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const bool lit = scene.moment.now.checkpoint == place;
  const double since = scene.recent.since(EventKind::checkpoint, place);
  const Colour iron = scene.options.highContrast ? kWhite : rgb(0x3b3355);
  const double foot = footingOf(scene.level, place);
  if (lit)
    canvas.glow({11, -5}, 24 * ramp(since, 0, 0.3), faded(kGold, 0.75));
  canvas.stroke({{3, foot}, {3, -11}}, 1.6, iron);
  canvas.arc({7, -11}, 4, kPi, kTurn, 1.4, iron);
  canvas.roundedRect({0.4, foot - 2.2, 5.2, 2.4}, 1, iron);

  // Only a lit lantern flies a pennant.
  if (lit) {
    const double reach = 10 * ramp(since, 0, 0.3);
    canvas.polygon({{2.4, -9}, {2.4 - reach, -6 + wave(scene.clock, 0.9)}, {2.4, -3}}, kCoral);
  }
  const double swing = 0.07 * wave(scene.clock, 2.4) + 0.9 * ringing(since / 3) * ramp(since, 2, 1);
  const Canvas::Local lantern(canvas, {11, -11}, {1, 1}, swing);
  canvas.roundedRect({-3.7, 2.2, 7.4, 8.6}, 2.2, iron);
  canvas.polygon({{-4.4, 3.2}, {0, -0.4}, {4.4, 3.2}}, iron);
  canvas.roundedRect({-2.7, 3.4, 5.4, 6.2}, 1.4, lit ? kGold : rgb(0x9aa3c4));
  if (lit)
    canvas.ellipse({0, 6.8}, {1.2, 2 + 0.3 * wave(scene.clock, 0.4)}, kWhite);
}

void drawGoal(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  // In a column of goals, those above the box are a shaft of light.
  if (scene.level.tile({place.column, place.row + 1}) == Tile::goal) {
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

} // namespace pcat::view
