// Dressed stone in large blocks, under a pale cornice.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace stone {
namespace {

constexpr Colour kAshlar = rgb(0x5a5673);
constexpr Colour kJoint = rgb(0x413d59);
constexpr Colour kCornice = rgb(0xeadfce);

constexpr double kCourse = 8;
constexpr double kLength = 64.0 / 3;

void drawPattern(const Surface& surface) {
  for (int course = 0; course < 2; ++course) {
    const double y = course * kCourse;
    surface.every(kLength, course * kLength / 2, [&](std::int64_t block, double x) {
      const double luck = surface.luck(block, course);
      if (luck < 0.4) // No two came from the same bed of the quarry.
        surface.fill({x, y, kLength, kCourse}, mix(rgb(0x4f4b69), rgb(0x6a6480), luck / 0.4));
      else if (surface.detailed && luck > 0.8)
        surface.fill({x + 2.5, y + 2, 7, 0.8}, lighter(kAshlar, 0.14));
      surface.fill({x, y, 0.8, kCourse}, kJoint);
    });
    surface.fill({0, y, surface.width(), 0.8}, kJoint);
  }
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor)
    return edge.rim(1.4, edge.side == Side::wall ? lighter(kAshlar, 0.22) : kJoint);
  edge.strip(3, 3, darker(kJoint, 0.3));
  for (const double share : {0.125, 0.625})
    edge.fill({edge.length * share, 3, edge.length / 4, 2}, darker(kCornice, 0.3));
  edge.strip(0, 3.2, darker(kCornice, 0.08));
  edge.rim(1.3, lighter(kCornice, 0.5));
}

} // namespace
} // namespace stone

const LookArt kStoneLook{.fill = stone::kAshlar,
                         .haze = rgb(0xcdbcc6),
                         .drawPattern = stone::drawPattern,
                         .drawEdge = stone::drawEdge};

} // namespace pcat::view
