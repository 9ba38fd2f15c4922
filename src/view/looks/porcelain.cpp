// Porcelain: a deep blue glaze, sprigged with flowers, inside a thick white lip.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace porcelain {
namespace {

constexpr Colour kGlaze = rgb(0x2c4796);
constexpr Colour kSprig = rgb(0x6a8bd0);
constexpr Colour kLip = rgb(0xf6f9ff);

void drawFlower(const Surface& surface, Point centre) {
  for (int petal = 0; petal < 4; ++petal)
    drawLeaf(surface.canvas, centre + toward(petal * kPi / 2), petal * kPi / 2, 5,
             surface.tint(kSprig));
  surface.fill({centre.x - 0.8, centre.y - 0.8, 1.6, 1.6}, kLip);
}

void drawPattern(const Surface& surface) {
  surface.every(16, 0, [&](std::int64_t column, double x) {
    if ((column + surface.first.row) % 2 != 0)
      return;
    if (surface.detailed && column % 2 == 0)
      drawFlower(surface, {x + 8, 8});
    else
      surface.fill({x + 7, 7, 2, 2}, kSprig);
  });
}

void drawEdge(const Edge& edge) {
  const bool floor = edge.side == Side::floor;
  edge.strip(0, floor ? 5.4 : 3.4, darker(kGlaze, 0.35));
  edge.strip(0, floor ? 4.2 : 2.4, mix(kLip, kSprig, floor ? 0.2 : 0.45));
  edge.rim(floor ? 2.2 : 0.8, floor ? kWhite : kGlaze);
}

} // namespace
} // namespace porcelain

const LookArt kPorcelainLook{.fill = porcelain::kGlaze,
                             .haze = rgb(0xdde8f8),
                             .drawPattern = porcelain::drawPattern,
                             .drawEdge = porcelain::drawEdge};

} // namespace pcat::view
