#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

void drawVacuumBody(Canvas& canvas, double clock) {
  const Colour shell = rgb(0xe9edf5);
  for (const double bristle : {0.0, 0.33, 0.66})
    canvas.stroke({{5.5, -1.6}, {5.5 + 3.6 * wave(clock, 0.3, bristle), -0.2}}, 0.5, kGold);
  canvas.stroke({{-3.5, -7}, {-4.3, -10}}, 0.6, kInk);
  canvas.circle({-4.3, -10.2}, 1.1, cycle(clock * 1.5) < 0.5 ? kCoral : darker(kCoral, 0.5));
  canvas.circle({-3.6, -1.5}, 1.5, kInk);
  canvas.circle({3, -1.5}, 1.5, kInk);
  canvas.roundedRect({-7.6, -8.2, 15.2, 7.4}, 3.2, kInk);
  canvas.roundedRect({-6.9, -7.5, 13.8, 6}, 2.6, shell);
  canvas.line({-6, -2.4}, {6, -2.4}, 1.5, kCoral);
  canvas.roundedRect({-0.8, -6.8, 7, 3.2}, 1.5, kInk);
  // It scowls.
  canvas.polygon({{0.6, -6.2}, {2.4, -5.3}, {2.4, -4.3}, {0.6, -4.3}}, rgb(0x6df5ff));
  canvas.polygon({{5.2, -6.2}, {3.4, -5.3}, {3.4, -4.3}, {5.2, -4.3}}, rgb(0x6df5ff));
}

void drawVacuum(const Scene& scene, const Actor& actor) {
  drawCreature(
      scene, actor,
      {facingOf(scene, actor), slopeContactOf(scene.level, scene.moment.boxOf(actor), actor.frame)},
      [&](double clock) { drawVacuumBody(scene.canvas, clock); });
}

} // namespace

const ObjectArt kVacuumArt = ActorArt{drawVacuum,
                                      drawNoRoute,
                                      drawCreatureCollision,
                                      {.scale = 0.85, .neighbours = {"...", "...", ".#."}}};

} // namespace pcat::view
