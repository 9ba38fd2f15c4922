// The crown of a tree: big soft clumps, with leaves that hang from its underside.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace leaves {
namespace {

constexpr Colour kShade = rgb(0x2f7a45);
constexpr Colour kLeaf = rgb(0x4a9c48);
constexpr Colour kSunlit = rgb(0xa3d854);

/// A mound of foliage, lit along its bumpy top and fading into the shade below.
void drawClump(const Surface& surface, Point top, double half, Colour colour) {
  constexpr std::array<Point, 6> kBrow{
      {{-1, 6}, {-0.8, 2.6}, {-0.3, 0.3}, {0.3, 0}, {0.8, 2.2}, {1, 6}}};
  const auto at = [&](std::size_t i) { return top + Point{kBrow[i].x * half, kBrow[i].y}; };
  const Point foot = top + Point{0, 11};
  for (std::size_t i = 1; i < kBrow.size(); ++i)
    surface.canvas.quad(at(i - 1), at(i), foot, foot, colour, surface.tint(kShade));
}

void drawPattern(const Surface& surface) {
  surface.every(16, surface.first.row % 2 == 0 ? 0 : 8, [&](std::int64_t clump, double x) {
    const auto luck = [&](int salt) { return surface.luck(clump, salt); };
    const Point top{x + 5 + 6 * luck(0), 5 * luck(1)};
    const double half = 6 + 3 * luck(2);
    if (top.x - half < -1 || top.x + half > surface.width() + 1 ||
        (!surface.detailed && luck(6) < 0.4))
      return;
    const Colour colour = surface.tint(mix(kShade, kLeaf, 0.45 + 0.55 * luck(3)));
    drawClump(surface, top, half, colour);
    if (!surface.detailed)
      return;
    for (const double side : {-1.0, 1.0})
      drawLeaf(surface.canvas, top + Point{side * half * 0.6, 4}, kPi / 2 - side * (0.3 + luck(4)),
               6, colour);
    if (luck(5) < 0.45)
      drawLeaf(surface.canvas, top + Point{0, 3}, 5 * luck(5), 4.6,
               surface.tint(mix(kLeaf, kSunlit, 0.45)));
  });
}

void drawEdge(const Edge& edge) {
  Canvas& canvas = edge.scene.canvas;
  const bool floor = edge.side == Side::floor;
  const Colour colour = edge.tint(floor ? kSunlit : edge.side == Side::wall ? kLeaf : kShade);
  const auto xOf = [&](int clump) { return edge.length * (clump + 0.5) / 2; };
  for (int clump = 0; floor && clump < 2; ++clump)
    edge.drawUnderLobe({xOf(clump), 4.6 + 1.6 * edge.luck(clump, 1)}, 4.6, rgb(0x6db84c));
  for (int clump = 0; clump < 2; ++clump) {
    const double size = edge.luck(clump);
    if (floor)
      canvas.ellipse({xOf(clump), 1.9}, {5.8, 2.8 + 0.5 * size}, colour);
    else
      canvas.circle({xOf(clump), 2.8}, 4.6 + 1.2 * size, colour);
    const double x = xOf(clump) + 4 * edge.luck(clump, 2) - 2;
    const double angle = edge.lean(x) + 1.4 * (edge.luck(clump, 3) - 0.5) - kPi / 2;
    if (edge.luck(clump, 4) < 0.5)
      canvas.ellipse(Point{x, floor ? 0 : -1.5} + toward(angle) * 2, {2.8, 1.3}, colour, angle);
  }
}

} // namespace
} // namespace leaves

const LookArt kLeaves{.fill = leaves::kShade,
                      .haze = rgb(0x86c56c),
                      .drawPattern = leaves::drawPattern,
                      .drawEdge = leaves::drawEdge,
                      .overgrows = true};

} // namespace pcat::view
