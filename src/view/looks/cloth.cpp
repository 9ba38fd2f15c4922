#include "view/looks/look.hpp"

namespace pcat::view {
namespace {

constexpr Colour kFill = rgb(0x6a1643);

void drawPattern(const Surface& surface) { surface.fill({0, 0, surface.width(), 1}, lighter(kFill, 0.2)); }
void drawEdge(const Edge& edge) { edge.rim(2, kCream); }

} // namespace

const LookArt kClothLook{.fill = kFill, .haze = kCream, .drawPattern = drawPattern, .drawEdge = drawEdge};

} // namespace pcat::view
