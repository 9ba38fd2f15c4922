// Glazed tiles, as in a laundry: deep teal, and no two quite alike.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace tiles {
namespace {

constexpr Colour kGlaze = rgb(0x1f7078);
constexpr Colour kGrout = rgb(0x4a9494);
constexpr Colour kPorcelain = rgb(0xfaf3e3);

void drawTile(const Surface& surface, Point corner, double luck) {
  const auto [x, y] = corner;
  if (luck < 0.16)
    surface.fill({x, y, 8, 8}, mix(rgb(0x1a6070), rgb(0x2b8686), luck / 0.16));
  else if (surface.detailed && luck > 0.86) // It catches the light.
    surface.fill({x + 1.8, y + 1.8, 3, 0.9}, lighter(kGlaze, 0.3));
}

void drawPattern(const Surface& surface) {
  surface.every(8, 0, [&](std::int64_t tile, double x) {
    drawTile(surface, {x, 0}, surface.luck(tile, 0));
    drawTile(surface, {x, 8}, surface.luck(tile, 1));
    surface.fill({x, 0, 0.7, 16}, kGrout);
  });
  for (const double y : {0.0, 8.0})
    surface.fill({0, y, surface.width(), 0.7}, kGrout);
}

void drawEdge(const Edge& edge) {
  if (edge.side != Side::floor)
    return edge.rim(1.6, mix(kGrout, kPorcelain, edge.side == Side::wall ? 0.45 : 0));
  edge.strip(3.4, 1.6, darker(kGlaze, 0.4));
  edge.strip(0, 3.6, darker(kPorcelain, 0.08));
  edge.rim(1.4, kWhite);
  for (const double share : {0.0, 0.5})
    edge.fill({edge.length * share, 1.4, 0.6, 2.2}, kGrout);
}

} // namespace
} // namespace tiles

const LookArt kTiles{.fill = tiles::kGlaze,
                     .haze = rgb(0xa9dcd2),
                     .drawPattern = tiles::drawPattern,
                     .drawEdge = tiles::drawEdge};

} // namespace pcat::view
