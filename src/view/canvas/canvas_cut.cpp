// Cutting triangles along a line.
#include "view/canvas/canvas.hpp"

#include "pcat/assert.hpp"

#include <array>

namespace pcat::view {
namespace {

/// Positive on the right of a line, as seen on screen from its start.
double sideOf(const sf::Vertex& vertex, Point from, Point to) {
  return (to.x - from.x) * (vertex.position.y - from.y) -
         (to.y - from.y) * (vertex.position.x - from.x);
}

sf::Vertex between(const sf::Vertex& a, const sf::Vertex& b, double share) {
  const auto colourOf = [](sf::Color colour) {
    return Colour{colour.r, colour.g, colour.b, colour.a};
  };
  const Colour colour = mix(colourOf(a.color), colourOf(b.color), share);
  sf::Vertex result;
  result.position = a.position + (b.position - a.position) * static_cast<float>(share);
  result.color = {colour.red, colour.green, colour.blue, colour.alpha};
  return result;
}

} // namespace

Canvas::Cut::Cut(Canvas& canvas, Point from, Point to) : canvas_(canvas) {
  PCAT_ASSERT(!canvas.cut_);
  canvas.cut_ = {canvas.toScreen(from), canvas.toScreen(to)};
}

void Canvas::addCutTriangle(const std::array<sf::Vertex, 3>& corners, const Line& cut) {
  // What is left has three corners or four, or none.
  std::array<sf::Vertex, 4> kept;
  std::size_t count = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const sf::Vertex& next = corners[(i + 1) % corners.size()];
    const double here = sideOf(corners[i], cut.from, cut.to);
    const double there = sideOf(next, cut.from, cut.to);
    if (here >= 0)
      kept[count++] = corners[i];
    if ((here >= 0) != (there >= 0))
      kept[count++] = between(corners[i], next, here / (here - there));
  }
  for (std::size_t i = 2; i < count; ++i)
    addWholeTriangle(kept[0], kept[i - 1], kept[i]);
}

} // namespace pcat::view
