// A clipped hedge: dark, dense and small-leaved, with a few berries.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace hedge {
namespace {

constexpr Colour kDeep = rgb(0x1c5240);
constexpr Colour kMiddle = rgb(0x2b7049);
constexpr Colour kFresh = rgb(0x6cbb58);

void drawPattern(const Surface& surface) {
  surface.every(16, 0, [&](std::int64_t cell, double x) {
    // One sprig in each of two opposite quarters, so that they spread evenly.
    for (int sprig = 0; sprig < (surface.detailed ? 2 : 1); ++sprig) {
      const auto luck = [&](int salt) { return surface.luck(cell, 4 * sprig + salt); };
      const double spread = surface.detailed ? 3 : 10;
      const Point stem{x + 3 + 7 * sprig + spread * luck(0), 5 + 7 * sprig + spread * luck(1)};
      const Colour colour = surface.tint(mix(kMiddle, kFresh, 0.3 * luck(2) * luck(2)));
      for (const double leaf : {-0.95, 0.0, 0.95})
        drawLeaf(surface.canvas, stem, leaf - kPi / 2 + 1.4 * (luck(3) - 0.5), 4.5, colour);
    }
    if (surface.detailed && surface.luck(cell, 9) < 0.08)
      for (const Point berry : {Point{11.5, 4}, Point{13.4, 5.2}})
        surface.canvas.circle(berry + Point{x, 0}, 1, surface.tint(rgb(0xf1e6d2)));
  });
}

void drawEdge(const Edge& edge) {
  Canvas& canvas = edge.scene.canvas;
  const bool sunlit = edge.side == Side::floor;
  const Colour colour = edge.tint(sunlit ? kFresh : edge.side == Side::wall ? kMiddle : kDeep);
  const auto xOf = [&](int tuft) { return edge.length * (tuft + 0.5) / 3; };
  for (int tuft = 0; sunlit && tuft < 3; ++tuft)
    edge.drawUnderLobe({xOf(tuft), 4 + 1.5 * edge.luck(tuft, 1)}, 3.1, rgb(0x3f8f4e));
  for (int tuft = 0; tuft < 3; ++tuft)
    canvas.ellipse({xOf(tuft), 1.5}, {3.7, 2.3 + 0.4 * edge.luck(tuft)}, colour);
  // A stray shoot.
  const double x = edge.length * mix(0.2, 0.8, edge.luck(3));
  if (edge.luck(4) < (sunlit ? 0.6 : 0.25))
    for (const double leaf : {-0.5, 0.5})
      canvas.ellipse(Point{x, 0} + toward(leaf + edge.lean(x) - kPi / 2) * 1.9, {1.9, 0.9}, colour,
                     leaf + edge.lean(x) - kPi / 2);
}

} // namespace
} // namespace hedge

const LookArt kHedge{.fill = hedge::kDeep,
                     .haze = rgb(0x62a878),
                     .drawPattern = hedge::drawPattern,
                     .drawEdge = hedge::drawEdge,
                     .overgrows = true};

} // namespace pcat::view
