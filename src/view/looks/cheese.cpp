// A ripe cheese: holes of every size, and a pale rind to stand on.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace cheese {
namespace {

constexpr Colour kCurd = rgb(0xdc9a26);
constexpr Colour kHole = rgb(0xa9651c);
constexpr Colour kRind = rgb(0xffe792);

void drawPattern(const Surface& surface) {
  surface.every(16, 0, [&](std::int64_t cell, double x) {
    if (surface.luck(cell, 0) > (surface.detailed ? 0.3 : 0.12))
      return;
    const double radius = 1.8 + 5.2 * surface.luck(cell, 1) * surface.luck(cell, 4);
    const double room = 16 - 2 * radius - 1;
    const Point centre{x + radius + room * surface.luck(cell, 2),
                       radius + room * surface.luck(cell, 3)};
    if (surface.detailed)
      surface.canvas.circle(centre + Point{0.3, 0.8}, radius, surface.tint(mix(kCurd, kRind, 0.5)));
    surface.canvas.circle(centre, radius, surface.tint(kHole));
  });
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor)
    return edge.rim(1.6, kHole);
  const Colour melted = mix(kCurd, kRind, 0.5);
  edge.strip(0, 4.4, melted);
  edge.drawUnderLobe({edge.length * mix(0.3, 0.7, edge.luck(0)), 4.4}, 1.5 + 1.5 * edge.luck(1),
                     melted);
  edge.rim(2.4, kRind);
}

} // namespace
} // namespace cheese

const LookArt kCheeseLook{.fill = cheese::kCurd,
                          .haze = rgb(0xf7e3b0),
                          .drawPattern = cheese::drawPattern,
                          .drawEdge = cheese::drawEdge};

} // namespace pcat::view
