// From a traced path to triangles. Edges fade from half a pixel inside it to half a pixel outside.
// Without a GPU a frame costs what its triangles do, so this makes as few as it can.
#include "view/canvas/canvas.hpp"

#include <array>

namespace pcat::view {
namespace {

/// The edge of a shape that is more transparent than this is too faint to need a fringe.
constexpr int kFaint = 72;

double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// 1 when the outline runs clockwise on screen, and otherwise -1.
double windingOf(std::span<const Point> outline) {
  double area = 0;
  for (std::size_t i = 1; i + 1 < outline.size(); ++i)
    area += cross(outline[i] - outline[0], outline[i + 1] - outline[0]);
  return area > 0 ? 1 : -1;
}

bool isConvex(std::span<const Point> outline) {
  const double winding = windingOf(outline);
  const std::size_t count = outline.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Point corner = outline[(i + 1) % count];
    if (winding * cross(corner - outline[i], outline[(i + 2) % count] - corner) < -0.01)
      return false;
  }
  return true;
}

Point normalOf(Point from, Point to) {
  return Point{to.y - from.y, from.x - to.x} / length(to - from);
}

} // namespace

/// The step that moves both sides at a corner of the path outward by one pixel.
Point Canvas::mitreAt(std::size_t index, bool closed) const {
  const std::size_t last = path_.size() - 1;
  if (!closed && index == 0)
    return normalOf(path_[0], path_[1]);
  if (!closed && index == last)
    return normalOf(path_[last - 1], path_[last]);
  const Point before = normalOf(path_[index == 0 ? last : index - 1], path_[index]);
  const Point after = normalOf(path_[index], path_[index == last ? 0 : index + 1]);
  const Point mean = (before + after) / 2;
  return mean / std::max(mean.x * mean.x + mean.y * mean.y, 0.25);
}

void Canvas::fillPath(Colour colour) {
  const std::size_t count = path_.size();
  if (count >= 3) {
    const bool fringed = smoothing_ && colour.alpha > kFaint;
    const double half = fringed ? windingOf(path_) / 2 : 0;
    inside_.clear();
    outside_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      const Point out = mitreAt(i, true) * half;
      inside_.push_back(vertex(path_[i] - out, colour));
      outside_.push_back(vertex(path_[i] + out, kClear));
    }
    fillInside(colour);
    for (std::size_t i = 0, previous = count - 1; fringed && i < count; previous = i++)
      addQuad(inside_[previous], outside_[previous], outside_[i], inside_[i]);
  }
  path_.clear();
}

void Canvas::fillInside(Colour colour) {
  const std::size_t count = inside_.size();
  if (isConvex(path_)) {
    // Cutting off every other corner, again and again, leaves a few fat triangles in the middle.
    for (std::size_t step = 1; step < count; step *= 2)
      for (std::size_t i = 0; i + step < count && (i > 0 || 2 * step < count); i += 2 * step)
        addTriangle(inside_[i], inside_[i + step],
                    inside_[i + 2 * step < count ? i + 2 * step : 0]);
    return;
  }
  Point sum;
  for (const Point point : path_)
    sum = sum + point;
  const sf::Vertex hub = vertex(sum / static_cast<double>(count), colour);
  for (std::size_t i = 0, previous = count - 1; i < count; previous = i++)
    addTriangle(hub, inside_[previous], inside_[i]);
}

void Canvas::strokePath(double width, double endWidth, Colour colour, bool closed) {
  const std::size_t count = path_.size();
  // A hairline is two fringes back to back, with nothing between them.
  const bool hairline = std::max(width, endWidth) * space_.scale < 1.6;
  std::array<sf::Vertex, 4> previous;
  for (std::size_t i = 0; count >= 2 && i < count + (closed ? 1 : 0); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    const double pixels = mix(width, endWidth, share) * space_.scale;
    const double core = hairline ? 0 : std::max(0.0, pixels - 1) / 2;
    const double reach = std::max(pixels - core, 1.0);
    // Under a pixel wide, a line gets fainter instead of thinner.
    const Colour solid = faded(colour, pixels);
    const Point at = path_[i % count];
    const Point out = mitreAt(i % count, closed);
    const std::array across{vertex(at + out * reach, kClear), vertex(at + out * core, solid),
                            vertex(at - out * core, solid), vertex(at - out * reach, kClear)};
    for (std::size_t strip = 0; i > 0 && strip < 3; strip += hairline ? 2 : 1)
      addQuad(previous[strip], previous[strip + 1], across[strip + 1], across[strip]);
    previous = across;
  }
  path_.clear();
}

} // namespace pcat::view
