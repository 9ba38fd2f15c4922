// Riveted steel plates, two cells on a side, some with a vent or a streak of rust.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace metal {
namespace {

constexpr Colour kPlate = rgb(0x5a6c86);
constexpr Colour kSeam = rgb(0x2f3752);
constexpr Colour kShine = rgb(0x93a6c0);
constexpr Colour kRust = rgb(0x7c5f5c);

/// The upper or the lower half of a plate.
void drawHalfPlate(const Surface& surface, double x, double luck, bool upper) {
  const Colour colour = mix(darker(kPlate, 0.16), lighter(kPlate, 0.05), cycle(luck * 11));
  surface.fill({x, 0, 32, 16}, colour);
  surface.fill({x, 0, 0.8, 16}, kSeam);
  if (upper && luck > 0.7)
    surface.fill({x + 27.4, 4, 2.2, 40 * (luck - 0.7)}, kRust);
  for (int rivet = 0; rivet < 4; rivet += surface.detailed ? 1 : 3)
    surface.fill({x + 3.2 + 8.2 * rivet, upper ? 3.4 : 12.2, 1.4, 1.4}, kShine);
  for (int slot = 0; !upper && luck < 0.13 && slot < 3; ++slot)
    surface.fill({x + 9.6, 2.8 * slot, 13.6, 1.2}, kSeam);
}

void drawPattern(const Surface& surface) {
  const int course = surface.first.row / 2;
  const bool upper = surface.first.row % 2 == 0;
  surface.every(32, 0, [&](std::int64_t plate, double x) {
    drawHalfPlate(surface, x, chance(plate, course), upper);
  });
  if (upper) {
    surface.fill({0, 0, surface.width(), 0.8}, kSeam);
    surface.fill({0, 0.8, surface.width(), 0.8}, mix(kPlate, kShine, 0.5));
  }
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor) {
    edge.strip(1.6, 0.8, kSeam);
    return edge.rim(1.6, edge.side == Side::wall ? kShine : kPlate);
  }
  edge.strip(3.4, 1.4, kSeam);
  edge.strip(0, 3.6, darker(kSteel, 0.12));
  edge.rim(1.1, lighter(kSteel, 0.6));
  for (const double share : {0.25, 0.75})
    edge.fill({edge.length * share - 1.2, 1.9, 2.4, 0.8}, kPlate);
}

} // namespace
} // namespace metal

const LookArt kMetal{.fill = metal::kPlate,
                     .haze = rgb(0x9fb0cc),
                     .drawPattern = metal::drawPattern,
                     .drawEdge = metal::drawEdge};

} // namespace pcat::view
