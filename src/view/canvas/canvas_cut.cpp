// Cutting triangles along a line.
#include "view/canvas/canvas.hpp"

#include "pcat/assert.hpp"

#include <array>

namespace pcat::view {
namespace {

/// Positive on the right of a line, as seen on screen from its start.
double sideOf(const Corner& corner, Point from, Point to) {
  return (to.x - from.x) * (corner.y - from.y) - (to.y - from.y) * (corner.x - from.x);
}

Corner partWay(const Corner& a, const Corner& b, double way) {
  const auto part = [&](double from, double to) { return static_cast<float>(mix(from, to, way)); };
  return {part(a.x, b.x), part(a.y, b.y), part(a.share, b.share)};
}

} // namespace

Canvas::Cut::Cut(Canvas& canvas, Point from, Point to) : canvas_(canvas) {
  PCAT_ASSERT(!canvas.cut_);
  canvas.cut_ = {canvas.toScreen(from), canvas.toScreen(to)};
}

void Canvas::addCutTriangle(const std::array<Corner, 3>& corners, Shade shade, const Line& cut) {
  // What is left has three corners or four, or none.
  std::array<Corner, 4> kept;
  std::size_t count = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Corner& next = corners[(i + 1) % corners.size()];
    const double here = sideOf(corners[i], cut.from, cut.to);
    const double there = sideOf(next, cut.from, cut.to);
    if (here >= 0)
      kept[count++] = corners[i];
    if ((here >= 0) != (there >= 0))
      kept[count++] = partWay(corners[i], next, here / (here - there));
  }
  for (std::size_t i = 2; i < count; ++i)
    target_.triangle(kept[0], kept[i - 1], kept[i], shade);
}

} // namespace pcat::view
