// A glasshouse: tall panes between white glazing bars, with a glint across a few.
#include "view/looks/look.hpp"

namespace pcat::view {
namespace glass {
namespace {

constexpr Colour kPane = rgb(0x3f8794);
constexpr Colour kBar = rgb(0xf4f8f0);
constexpr double kPaneWidth = 32;
constexpr int kPaneRows = 3;

void drawPattern(const Surface& surface) {
  const int rowInPane = (surface.first.row % kPaneRows + kPaneRows) % kPaneRows;
  surface.every(kPaneWidth, 0, [&](std::int64_t pane, double x) {
    const double luck = chance(pane, surface.first.row - rowInPane);
    if (luck < 0.4)
      surface.fill({x, 0, kPaneWidth, 16}, lighter(kPane, 0.6 * luck));
    if (luck > 0.75 && rowInPane == 1 && x >= 0 && x + kPaneWidth <= surface.width())
      for (const Point glint : {Point{x + 17, 5}, Point{x + 25, 1.5}})
        surface.canvas.quad({glint.x, 0}, {glint.x + glint.y, 0}, {glint.x + glint.y - 11, 16},
                            {glint.x - 11, 16}, surface.tint(lighter(kPane, 0.55)));
    surface.fill({x, 0, 1.6, 16}, kBar);
  });
  if (rowInPane == 0)
    surface.fill({0, 0, surface.width(), 1.2}, kBar);
}

void drawEdge(const Edge& edge) {
  edge.strip(0, 4, darker(kBar, 0.3));
  edge.rim(2.8, edge.side == Side::floor ? kWhite : darker(kBar, 0.1));
}

} // namespace
} // namespace glass

const LookArt kGlassLook{.fill = glass::kPane,
                         .haze = rgb(0x8fcfd0),
                         .drawPattern = glass::drawPattern,
                         .drawEdge = glass::drawEdge};

} // namespace pcat::view
