// A luna moth. It shines brighter while the cat needs it, and leaves a ring that fills up until it
// is back.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kWing = rgb(0xb8f5c8);
constexpr Colour kVein = rgb(0x1f5a58);

const Moth& mothAt(const Scene& scene, CellPos place) {
  return scene.moment.now.state<Moth>(scene.level.itemAt(place));
}

void drawMothWings(Canvas& canvas) {
  for (const double grown : {0.55, 0.0}) {
    const Colour hind = grown > 0 ? kVein : rgb(0x74d9ae);
    canvas.line({2.6, 3}, {4, 6.6}, 1.1 + 2 * grown, hind);
    canvas.ellipse({2.7, 2.2}, {2.9 + grown, 2.1 + grown}, hind, 0.8);
    canvas.ellipse({3.9, -1.7}, {4.2 + grown, 2.6 + grown}, grown > 0 ? kVein : kWing, -0.5);
  }
  canvas.circle({4.7, -2.1}, 1.3, darker(kGold, 0.1));
  canvas.circle({4.7, -2.1}, 0.55, kVein);
}

void drawMothBody(Canvas& canvas, double clock) {
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {}, {side, 1});
    canvas.curve({0.3, -3}, {0.6, -6}, {2.6, -6.6}, 0.5, 0.9, kGold);
    const Canvas::Local beat(canvas, {}, {0.8 + 0.2 * wave(clock, 0.24, 0.25), 1});
    drawMothWings(canvas);
  }
  canvas.ellipse({0, 0.2}, {1.9, 4.1}, kVein);
  canvas.ellipse({0, 0.2}, {1.4, 3.6}, kCream);
}

void drawMoth(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Moth& moth = mothAt(scene, place);
  const double clock = scene.clock + 9 * phaseOf(place);
  const Canvas::Local centred(canvas, {8, 8});
  if (!moth.isAwayAt(scene.moment.now.tick)) {
    const bool needed = scene.moment.now.cat.pounce.spent;
    canvas.glow({}, needed ? 19 : 13, faded(rgb(0xeaffe0), needed ? 0.95 : 0.55));
    const Canvas::Local hovering(canvas, {wave(clock, 1.9), wave(clock, 1.1)}, {1.15, 1.1},
                                 0.14 * wave(clock, 1.9, 0.25));
    return drawMothBody(canvas, clock);
  }

  const double left = 1.0 * moth.awayUntil / kTicksPerSecond - scene.moment.seconds();
  const double whole = static_cast<double>(scene.moment.tuning.moth_return_time) / kTicksPerSecond;
  constexpr int kDots = 10;
  for (int dot = 0; dot < kDots; ++dot) {
    const bool lit = (dot + 1) * whole <= (whole - left) * (kDots + 1);
    canvas.circle(toward(kTurn * dot / kDots - kPi / 2) * 5.5, lit ? 1.1 : 0.7,
                  lit ? kWing : faded(kVein, 0.7));
  }
  // It flutters up and away, and comes down again just in time.
  const double away = std::min(ramp(whole - left, 0, 0.45), ramp(left, 0, 0.35));
  const Canvas::Local flying(canvas, Point{9 * std::sin(5 * away), -26} * away,
                             Point{1, 1} * (1 - away), away, 0.7);
  if (away < 1)
    drawMothBody(canvas, 2 * clock);
}

void drawMothCollision(const Scene& scene, CellPos place) {
  if (!mothAt(scene, place).isAwayAt(scene.moment.now.tick))
    drawHelpfulBox(scene, place);
}

} // namespace

const ObjectArt kMothArt = TileArt{drawMoth, drawMothCollision, {.scale = 0.85}};

void showMothCaught(Effect& effect) {
  effect.add(ring(kWing, 20));
  effect.add(sparks(kGold, 6, 120));
  effect.add({ParticleShape::puff, kWing, 10, 1.1, 0.9, 80, 0, kTurn, 40, 4});
}

} // namespace pcat::view
