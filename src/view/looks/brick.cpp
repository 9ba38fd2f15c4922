// Red brick in a running bond, under a stone coping.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace brick {
namespace {

constexpr Colour kClay = rgb(0x9e4a3c);
constexpr Colour kMortar = rgb(0x6a3130);
constexpr Colour kCoping = rgb(0xe6d5bb);

constexpr double kCourse = 16.0 / 3;
constexpr double kLength = 12.8;

void drawPattern(const Surface& surface) {
  for (int course = 0; course < 3; ++course) {
    const double y = course * kCourse;
    const bool shifted = (surface.first.row + course) % 2 != 0;
    surface.every(kLength, shifted ? kLength / 2 : 0, [&](std::int64_t brick, double x) {
      const double luck = surface.luck(brick, course);
      if (luck < 0.3) // Some bricks are lighter or darker.
        surface.fill({x, y, kLength, kCourse}, mix(rgb(0x823b38), rgb(0xb9614a), luck / 0.3));
      surface.fill({x, y, 0.8, kCourse}, kMortar);
    });
    surface.fill({0, y, surface.width(), 0.8}, kMortar);
  }
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor)
    return edge.rim(1.2, edge.side == Side::wall ? rgb(0xbd6c52) : kMortar);
  edge.strip(3.6, 1.8, darker(kMortar, 0.25));
  edge.strip(0, 3.8, darker(kCoping, 0.1));
  edge.rim(1.4, lighter(kCoping, 0.3));
  edge.fill({edge.length / 2, 1.4, 0.6, 2.4}, darker(kCoping, 0.35));
}

} // namespace
} // namespace brick

const LookArt kBrick{.fill = brick::kClay,
                     .haze = rgb(0xdc9c84),
                     .drawPattern = brick::drawPattern,
                     .drawEdge = brick::drawEdge};

} // namespace pcat::view
