// From a traced path to triangles. Edges fade from half a pixel inside it to half a pixel outside.
#include "view/canvas/canvas.hpp"

#include <array>
#include <utility>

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
  Point before = outline[outline.size() - 2];
  Point corner = outline.back();
  for (const Point after : outline) {
    if (winding * cross(corner - before, after - corner) < -0.01)
      return false;
    before = std::exchange(corner, after);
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
  if (count >= 3 && shows(path_, 1)) {
    const Pixel paint = pixelOf(colour);
    const bool fringed = smoothing_ && colour.alpha > kFaint;
    const double half = fringed ? windingOf(path_) / 2 : 0;
    inside_.clear();
    outside_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      const Point out = fringed ? mitreAt(i, true) * half : Point{};
      inside_.push_back(corner(path_[i] - out));
      outside_.push_back(corner(path_[i] + out, 1));
    }
    fillInside(paint);
    for (std::size_t i = 0, previous = count - 1; fringed && i < count; previous = i++)
      addStrip({inside_[previous], outside_[previous], outside_[i], inside_[i]}, {paint});
  }
  path_.clear();
}

void Canvas::fillInside(Pixel paint) {
  const std::size_t count = inside_.size();
  if (!cut_ && isConvex(path_))
    return target_.convex(inside_, paint);
  Point sum;
  for (const Point point : path_)
    sum = sum + point;
  const Corner hub = corner(sum / static_cast<double>(count));
  for (std::size_t i = 0, previous = count - 1; i < count; previous = i++)
    addTriangle(hub, inside_[previous], inside_[i], {paint, paint});
}

void Canvas::strokePath(double width, double endWidth, Colour colour, bool closed) {
  const std::size_t count = path_.size();
  const double widest = std::max(width, endWidth) * space_.scale;
  if (count < 2 || !shows(path_, widest + 2))
    return path_.clear();
  // A hairline is two fringes back to back, with nothing between them.
  const bool hairline = widest < 1.6;
  const Pixel paint = pixelOf(colour);
  std::array<Corner, 4> previous;
  for (std::size_t i = 0; i < count + (closed ? 1 : 0); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    const double pixels = mix(width, endWidth, share) * space_.scale;
    const double core = hairline ? 0 : std::max(0.0, pixels - 1) / 2;
    const double reach = std::max(pixels - core, 1.0);
    // Under a pixel wide, a line gets fainter instead of thinner.
    const double faint = std::clamp(1 - pixels, 0.0, 1.0);
    const Point at = path_[i % count];
    const Point out = mitreAt(i % count, closed);
    const std::array across{corner(at + out * reach, 1), corner(at + out * core, faint),
                            corner(at - out * core, faint), corner(at - out * reach, 1)};
    for (std::size_t strip = 0; i > 0 && strip < 3; strip += hairline ? 2 : 1)
      addStrip({previous[strip], previous[strip + 1], across[strip + 1], across[strip]},
               {paint, strip == 1 ? paint : 0});
    previous = across;
  }
  path_.clear();
}

} // namespace pcat::view
