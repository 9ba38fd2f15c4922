#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCrumbleColour = rgb(0xe3b778);
constexpr Colour kThinIceColour = rgb(0xdcd8ff);

/// On the pond, it is thin ice.
bool isThinIce(const Level& level) { return level.info().theme == Theme::pond; }

Colour colourIn(const Level& level) { return isThinIce(level) ? kThinIceColour : kCrumbleColour; }

/// A frosted crust on a pane that can be seen through, so that nobody takes it for sound ice.
void drawThinIce(Canvas& canvas, bool cracked) {
  const Colour split = rgb(0x4a4a9c);
  canvas.gradient({-7.6, 0, 15.2, 16}, faded(kThinIceColour, 0.8), faded(kThinIceColour, 0.3));
  canvas.polygon({{-7.7, 0}, {7.7, 0}, {7.7, 4}, {3, 6}, {-3, 4.5}, {-7.7, 5.5}},
                 lighter(kThinIceColour, 0.6));
  const double gap = cracked ? 1.5 : 0.7;
  canvas.stroke({{1.5, 0}, {-1, 4.5}, {2, 8.5}, {0, 15.5}}, gap, split);
  canvas.stroke({{-1, 4.5}, {-4, 9}, {-7.4, 10}}, gap, split);
  canvas.stroke({{2, 8.5}, {7.4, 11}}, gap, split);
}

void drawCrumblingBlock(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  if (scene.vanished(place)) {
    drawCornerMarks(canvas, faded(colourIn(scene.level), 0.8));
    return;
  }
  const bool cracked = scene.moment.now.crackAt(place) != nullptr;
  const double shiver = cracked ? 0.7 * wave(scene.clock, 0.07, phaseOf(place)) : 0;
  const Canvas::Local local(canvas, {8 + shiver, 0}, {phaseOf(place) < 0.5 ? 1.0 : -1.0, 1});
  if (isThinIce(scene.level))
    return drawThinIce(canvas, cracked);
  const Colour shade = darker(kCrumbleColour, 0.5);
  const auto slab = [&](double half, double top, double bottom, Colour colour) {
    canvas.polygon({{1.5 - half, top},
                    {half - 1.5, top},
                    {half, top + 1.5},
                    {half, bottom - 2},
                    {half - 2, bottom},
                    {2 - half, bottom},
                    {-half, bottom - 2},
                    {-half, top + 1.5}},
                   colour);
  };
  slab(8, 0, 16, shade);
  slab(7.2, 0, 14.4, kCrumbleColour);
  canvas.rect({-5.7, 0, 11.4, 1.2}, lighter(kCrumbleColour, 0.45));
  const double gap = cracked ? 1.4 : 0.7;
  canvas.stroke({{1.5, 0.3}, {-1, 5}, {2, 8.5}, {0, 14.5}}, gap, shade);
  canvas.stroke({{-1, 5}, {-7.4, 7.5}}, gap, shade);
  canvas.stroke({{2, 8.5}, {7.4, 9.5}}, gap, shade);
}

} // namespace

const ObjectArt kCrumblingBlockArt = TileArt{drawCrumblingBlock, drawSolidShape};

void showCrack(Effect& effect) {
  effect.add(debris(ParticleShape::chip, colourIn(effect.level), 3, 1, 70));
}

void showCrumble(Effect& effect) {
  effect.add(debris(ParticleShape::chip, colourIn(effect.level), 7, 3.4, 70));
}

} // namespace pcat::view
