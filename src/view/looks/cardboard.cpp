// Stacked boxes, with tape and labels, and a corrugated edge.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace cardboard {
namespace {

constexpr Colour kCard = rgb(0x94643c);
constexpr Colour kCrease = rgb(0x4f3226);
constexpr Colour kTape = rgb(0xc9a068);
constexpr Colour kCutEdge = rgb(0xffdca0);

/// A box is two rows high.
constexpr double kBoxWidth = 48;

void drawLid(const Surface& surface, double x) {
  surface.fill({x, 0, kBoxWidth, 1}, kCrease);
  surface.fill({x + 20, 1, 8, 10}, kTape);
}

/// A label, or two bars under a stamp.
void drawBase(const Surface& surface, double x, double luck) {
  if (luck < 0.4) {
    surface.fill({x + 6, 2, 14, 9}, rgb(0xd9c3a0));
    surface.fill({x + 8, 4.5, 10, 0.9}, kCrease);
    surface.fill({x + 8, 7.5, 6, 0.9}, kCrease);
  } else if (luck < 0.7) {
    for (const double bar : {34.0, 39.0})
      surface.fill({x + bar, 3, 2, 6}, rgb(0x7d3630));
    surface.fill({x + 32, 10, 11, 1.5}, rgb(0x7d3630));
  }
}

void drawPattern(const Surface& surface) {
  const int tier = surface.first.row / 2;
  surface.every(kBoxWidth, 16.0 * (tier % 3), [&](std::int64_t box, double x) {
    surface.fill({x, 0, kBoxWidth, 16}, mix(rgb(0x7f5233), rgb(0xa17044), chance(box, tier)));
    surface.fill({x, 0, 1, 16}, kCrease);
    if (surface.first.row % 2 == 0)
      drawLid(surface, x);
    else if (surface.detailed)
      drawBase(surface, x, chance(box, tier, 1));
  });
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor)
    return edge.rim(1.4, kCrease);
  edge.strip(0, 4.6, kCrease);
  edge.rim(3.8, kCutEdge);
  for (int flute = 0; flute < 4; ++flute)
    edge.fill({edge.length * (flute + 0.3) / 4, 1.3, 1.6, 1.4}, kCard);
}

} // namespace
} // namespace cardboard

const LookArt kCardboardLook{.fill = cardboard::kCard,
                             .haze = rgb(0xd9b48a),
                             .drawPattern = cardboard::drawPattern,
                             .drawEdge = cardboard::drawEdge};

} // namespace pcat::view
