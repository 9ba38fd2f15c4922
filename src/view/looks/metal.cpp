// Riveted steel plates, two cells wide, some with a vent.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace {

constexpr Colour kPlate = rgb(0x53627f);
constexpr Colour kSeam = rgb(0x2f3752);
constexpr Colour kShine = rgb(0x8294b3);

void drawPlate(const Surface& surface, double x, double luck) {
  const Colour colour = mix(darker(kPlate, 0.14), lighter(kPlate, 0.05), cycle(luck * 11));
  surface.fill({x, 0, 32, 16}, colour);
  surface.fill({x, 0, 0.8, 16}, kSeam);
  for (const Point rivet : {Point{2.8, 3.2}, Point{28.8, 3.2}, Point{2.8, 12.8}, Point{28.8, 12.8}})
    if (surface.detailed || rivet.y < 8)
      surface.fill({x + rivet.x, rivet.y, 1.2, 1.2}, kShine);
  for (int slot = 0; luck < 0.13 && slot < 3; ++slot)
    surface.fill({x + 9.6, 4.8 + 2.8 * slot, 13.6, 1.2}, kSeam);
}

void drawPattern(const Surface& surface) {
  surface.every(32, surface.first.row % 2 == 0 ? 0 : 16, [&](std::int64_t plate, double x) {
    drawPlate(surface, x, surface.luck(plate, 0));
  });
  surface.fill({0, 0, surface.width(), 0.8}, kSeam);
  surface.fill({0, 0.8, surface.width(), 0.8}, mix(kPlate, kShine, 0.5));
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

const LookArt kMetal{
    .fill = kPlate, .haze = rgb(0x9fb0cc), .drawPattern = drawPattern, .drawEdge = drawEdge};

} // namespace pcat::view
