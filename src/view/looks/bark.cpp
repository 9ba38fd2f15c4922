// The bark of an old tree: furrows that wander down the trunk, a knot here and there, and moss.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace bark {
namespace {

constexpr Colour kTrunk = rgb(0x6d4832);
constexpr Colour kFurrow = rgb(0x472d26);
constexpr Colour kRidge = rgb(0x8c6240);

/// Furrows and ridges take turns. Each swells and thins away, and meets itself in the next row.
void drawStreak(const Surface& surface, std::int64_t streak, double middle) {
  const double phase = chance(streak);
  const auto sideAt = [&](double y, double side) {
    const double depth = 16 * surface.first.row + y;
    const double half = std::max(0.0, 0.55 + 0.75 * wave(depth, 64 + 40 * phase, 7 * phase));
    return Point{middle + 1.3 * wave(depth, 83, 3 * phase) + side * half, y};
  };
  const Colour colour = surface.tint(streak % 3 == 0 ? kRidge : kFurrow);
  surface.canvas.quad(sideAt(0, -1), sideAt(0, 1), sideAt(16, 1), sideAt(16, -1), colour);
}

void drawPattern(const Surface& surface) {
  surface.every(16, 0, [&](std::int64_t cell, double x) {
    for (int streak = 0; streak < 3; ++streak)
      drawStreak(surface, 3 * cell + (streak + cell) % 3, x + 2.7 + 5.3 * streak);
    if (surface.luck(cell, 1) < 0.025) {
      surface.canvas.ellipse({x + 8, 8}, {4.6, 6.4}, surface.tint(kRidge));
      surface.canvas.ellipse({x + 8, 8.3}, {2.8, 4.4}, surface.tint(darker(kFurrow, 0.3)));
    }
  });
}

void drawEdge(const Edge& edge) {
  Canvas& canvas = edge.scene.canvas;
  if (edge.side != Side::floor) {
    edge.rim(1.6, kFurrow);
    const double x = edge.length * mix(0.3, 0.7, edge.luck(0));
    canvas.ellipse({x, 0.5}, {4.5, 1.1 + 0.4 * edge.luck(1)}, edge.tint(kFurrow));
    return;
  }
  edge.strip(0, 4, kRidge);
  edge.rim(2, rgb(0xc99a62));
  if (edge.luck(2) < 0.55) {
    const double x = edge.length * mix(0.35, 0.65, edge.luck(3));
    canvas.ellipse({x + 1.5, 2.4}, {2.4, 2.4}, edge.tint(rgb(0x6fae4a)));
    canvas.ellipse({x, 0.9}, {4 + 1.5 * edge.luck(4), 1.7}, edge.tint(rgb(0x93cc55)));
  }
}

} // namespace
} // namespace bark

const LookArt kBark{.fill = bark::kTrunk,
                    .haze = rgb(0xc0966a),
                    .drawPattern = bark::drawPattern,
                    .drawEdge = bark::drawEdge};

} // namespace pcat::view
