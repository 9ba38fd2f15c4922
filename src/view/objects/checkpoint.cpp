// A lantern on a post.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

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

} // namespace

const ObjectArt kCheckpointArt = TileArt{drawCheckpoint, drawHelpfulBox, {.scale = 0.5}};

void showCheckpointLit(Effect& effect) { effect.add(sparks(kGold, 10, 120), {0, -kTile}); }

} // namespace pcat::view
