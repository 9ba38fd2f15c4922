// Towels, folded and piled: one to each row, in the colours of berries.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace cloth {
namespace {

constexpr std::array kTowels{rgb(0xb8436c), rgb(0x8c3f7f), rgb(0xc9566a), rgb(0x6a4494)};
constexpr Colour kCrease = rgb(0x47224d);
constexpr Colour kHem = rgb(0xffd9c8);

void drawPattern(const Surface& surface) {
  const Colour towel = kTowels[static_cast<std::size_t>(surface.first.row) % kTowels.size()];
  const double width = surface.width();
  surface.fill({0, 0, width, 16}, towel);
  surface.fill({0, 14.6, width, 1.4}, mix(towel, kCrease, 0.7));
  if (!surface.detailed)
    return;
  surface.fill({0, 0.8, width, 1.8}, lighter(towel, 0.12));
  surface.fill({0, 12, width, 2.6}, mix(towel, kCrease, 0.22));
  if (surface.first.row % 2 == 0) { // Every other one has a line of stitches.
    surface.every(8, 0, [&](std::int64_t, double x) {
      surface.fill({x + 2, 6.8, 4, 1}, lighter(towel, 0.38));
    });
  } else {
    surface.every(48, surface.first.row * 16, [&](std::int64_t fold, double x) {
      surface.fill({x, 7, 20 + 20 * surface.luck(fold, 0), 0.9}, mix(towel, kCrease, 0.45));
    });
  }
}

void drawEdge(const Edge& edge) {
  Canvas& canvas = edge.scene.canvas;
  switch (edge.side) {
  case Side::floor:
    edge.strip(0, 5, kCrease);
    edge.strip(0.8, 3.2, kHem);
    edge.fill({edge.length / 2 - 3, 2, 6, 0.8}, kTowels[2]);
    return edge.rim(0.8, kTowels[0]);
  case Side::wall: // Dark corners round off the end of each towel.
    canvas.triangle({0, 0}, {4, 0}, {0, 3.2}, edge.tint(kCrease));
    canvas.triangle({edge.length, 0}, {edge.length - 4, 0}, {edge.length, 3.2}, edge.tint(kCrease));
    return edge.rim(0.9, kCrease);
  case Side::ceiling:
    return edge.rim(1.4, kCrease);
  }
}

} // namespace
} // namespace cloth

const LookArt kClothLook{.fill = cloth::kTowels[1],
                         .haze = rgb(0xf0cfe0),
                         .drawPattern = cloth::drawPattern,
                         .drawEdge = cloth::drawEdge};

} // namespace pcat::view
