// Moon crystal: deep facets that catch the light, and a polished top.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace crystal {
namespace {

constexpr Colour kDeep = rgb(0x27508a);
constexpr Colour kShade = rgb(0x222f6b);
constexpr Colour kFacet = rgb(0x3f7fb5);
constexpr Colour kGleam = rgb(0xb4f5e6);

/// Each cell is cut into facets that meet at one point inside it.
void drawPattern(const Surface& surface) {
  surface.every(16, 0, [&](std::int64_t cell, double x) {
    const Point peak{x + 4 + 8 * surface.luck(cell, 1), 4 + 8 * surface.luck(cell, 2)};
    const double light = surface.luck(cell, 3);
    surface.canvas.triangle({x, 0}, {x + 16, 0}, peak, surface.tint(mix(kDeep, kFacet, light)));
    surface.canvas.triangle({x, 0}, {x, 16}, peak, surface.tint(mix(kDeep, kShade, 0.5)));
    surface.canvas.triangle({x, 16}, {x + 16, 16}, peak, surface.tint(mix(kShade, kDeep, light)));
    if (surface.detailed && light > 0.8) {
      surface.fill({peak.x - 2, peak.y - 0.3, 4, 0.6}, kGleam);
      surface.fill({peak.x - 0.3, peak.y - 2, 0.6, 4}, kGleam);
    }
  });
}

void drawEdge(const Edge& edge) {
  // Its underside is polished too, since gravity may turn and make a floor of it.
  if (edge.side == Side::wall)
    return edge.rim(1.2, lighter(kFacet, 0.15));
  edge.strip(0, 4.4, kFacet);
  const double x = edge.length * mix(0.3, 0.7, edge.luck(0));
  edge.scene.canvas.triangle({x - 4, 2}, {x + 4, 2}, {x, 6.5}, edge.tint(mix(kFacet, kGleam, 0.5)));
  edge.rim(2.4, kGleam);
}

} // namespace
} // namespace crystal

const LookArt kCrystalLook{.fill = crystal::kDeep,
                           .haze = rgb(0x86b4c9),
                           .drawPattern = crystal::drawPattern,
                           .drawEdge = crystal::drawEdge};

} // namespace pcat::view
