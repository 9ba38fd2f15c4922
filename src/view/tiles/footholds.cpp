// What the cat can stand on, besides bedrock and lifts.
#include "view/canvas/motion.hpp"
#include "view/scene/outline.hpp"
#include "view/tiles/tiles.hpp"

namespace pcat::view {
namespace {

/// The corners of a block that is away for now.
void drawAbsence(Canvas& canvas, Colour colour) {
  for (int corner = 0; corner < 4; ++corner) {
    const Canvas::Local local(canvas, {8, 8}, {corner % 2 * 2 - 1.0, corner < 2 ? 1.0 : -1.0});
    canvas.rect({3.5, 6, 3.5, 1}, colour);
    canvas.rect({6, 3.5, 1, 2.5}, colour);
  }
}

} // namespace

void drawPlatform(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour wood = scene.palette.timber;
  const Colour edge = darker(wood, 0.68);
  std::array<double, 2> inset{};
  for (const int side : {-1, 1}) {
    const Tile next = scene.level.tile({place.column + side, place.row});
    const Canvas::Local half(canvas, {8, 0}, {1.0 * side, 1});
    if (isBedrock(next)) {
      canvas.stroke({{8.5, 10}, {1.5, 3}}, 1.6, edge);
    } else if (next != Tile::oneWay) {
      inset[side > 0 ? 1 : 0] = 2.2;
      canvas.circle({5.8, 2.2}, 2.4, edge);
      canvas.circle({5.9, 1.9}, 1.4, wood);
    }
  }
  const double width = 16 - inset[0] - inset[1];
  canvas.rect({inset[0], -0.2, width, 4.8}, edge);
  canvas.gradient({inset[0], 0.5, width, 2.8}, lighter(wood, 0.25), darker(wood, 0.08));
  canvas.rect({7.6, 1.5, 0.9, 0.9}, darker(wood, 0.45));
}

void drawCrumble(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  if (scene.vanished(place)) {
    drawAbsence(canvas, faded(kCrumbleColour, 0.8));
    return;
  }
  const bool cracked = scene.moment.now.crackAt(place) != nullptr;
  const double shiver = cracked ? 0.7 * wave(scene.clock, 0.07, phaseOf(place)) : 0;
  const Canvas::Local local(canvas, {8 + shiver, 0}, {phaseOf(place) < 0.5 ? 1.0 : -1.0, 1});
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

void drawGate(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Fixed index = std::max<Fixed>(0, kindOf(scene.level.tile(place)).colour);
  const Colour colour = kDropColours[index];
  double size = 1;
  if (scene.vanished(place)) {
    drawAbsence(canvas, faded(colour, 0.7));
    size = 1 - ramp(scene.recent.since(EventKind::gateOpen, index), 0, 0.3);
  }
  if (size <= 0)
    return;
  const Canvas::Local local(canvas, {8, 8}, {size, size}, (1 - size) * 1.5);
  canvas.roundedRect({-8, -8, 16, 16}, 1.5, colour);
  canvas.rect({-6, -6, 12, 12}, darker(colour, 0.62));
  drawColourMark(canvas, kindOf(scene.level.tile(place)).colour, {}, 9, lighter(colour, 0.35));
}

void drawSpring(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double since = scene.recent.since(EventKind::spring, place);
  const double top = 8 - std::max(-3.0, 9 * ringing(since));
  canvas.rect({7.2, top, 1.6, 16 - top}, kInk);
  for (const double share : {0.22, 0.68}) {
    const double y = mix(15, top + 2.4, share);
    const double slant = (12.6 - top) / 9;
    canvas.line({4.8, y + slant}, {11.2, y - slant}, 2.2, kInk);
    canvas.stroke({{4.6, y + slant}, {11.4, y - slant}}, 1, kSteel);
  }
  canvas.rect({2.5, 15, 11, 1}, kInk);
  canvas.roundedRect({0.4, top - 1, 15.2, 4}, 2, kInk);
  canvas.roundedRect({1, top - 0.4, 14, 2.8}, 1.4, rgb(0x45dfc0));
  canvas.polygon({{5.8, top + 1.9}, {8, top}, {10.2, top + 1.9}}, kWhite);
}

} // namespace pcat::view
