// Shapes whose edges fade out from half a pixel inside their outline to half a pixel outside.
#include "pcat/view/canvas.hpp"

#include <array>

namespace pcat::view {
namespace {

/// How far, in screen pixels, the straight pieces of a curve may stray from it.
constexpr double kFlatness = 0.3;

/// Positive when the outline runs clockwise on screen.
double twiceAreaOf(std::span<const Point> outline) {
  double sum = 0;
  for (std::size_t i = 1; i + 1 < outline.size(); ++i) {
    const Point a = outline[i] - outline[0];
    const Point b = outline[i + 1] - outline[0];
    sum += a.x * b.y - a.y * b.x;
  }
  return sum;
}

Point normalOf(Point from, Point to) {
  return Point{to.y - from.y, from.x - to.x} / length(to - from);
}

} // namespace

void Canvas::polygon(std::span<const Point> points, Colour colour) {
  for (const Point point : points)
    trace(point);
  fillPath(colour);
}

void Canvas::ellipse(Point centre, Point radii, Colour colour, double angle) {
  const Point along = toward(angle);
  const Point across{-along.y, along.x};
  const int segments = 2 * std::max(3, segmentsFor(std::max(radii.x, radii.y), kPi));
  const Point step = toward(kTurn / segments);
  Point spoke{1, 0};
  for (int i = 0; i < segments; ++i) {
    trace(centre + along * (spoke.x * radii.x) + across * (spoke.y * radii.y));
    spoke = {spoke.x * step.x - spoke.y * step.y, spoke.x * step.y + spoke.y * step.x};
  }
  fillPath(colour);
}

void Canvas::roundedRect(const Rect& rect, double radius, Colour colour) {
  traceRoundedRect(rect, radius);
  fillPath(colour);
}

void Canvas::glow(Point centre, double radius, Colour colour) {
  // Two rings give a bright heart and a long tail, where one would show as a cone.
  const int segments = radius * space_.scale < 48 ? 10 : 24;
  const auto at = [&](int i, double reach, double opacity) {
    return vertex(toScreen(centre + toward(kTurn * i / segments) * (radius * reach)),
                  faded(colour, opacity));
  };
  for (int i = 0; i < segments; ++i) {
    const sf::Vertex a = at(i, 0.55, 0.3);
    const sf::Vertex b = at(i + 1, 0.55, 0.3);
    addTriangle(vertex(toScreen(centre), colour), a, b);
    addQuad(a, b, at(i + 1, 1, 0), at(i, 1, 0));
  }
}

void Canvas::line(Point from, Point to, double width, Colour colour) {
  const double angle = std::atan2(to.y - from.y, to.x - from.x);
  traceArc(to, width / 2, angle - kPi / 2, angle + kPi / 2);
  traceArc(from, width / 2, angle + kPi / 2, angle + kPi * 1.5);
  fillPath(colour);
}

void Canvas::stroke(std::span<const Point> points, double width, double endWidth, Colour colour) {
  for (const Point point : points)
    trace(point);
  strokePath(width, endWidth, colour, false);
}

void Canvas::curve(Point from, Point control, Point to, double width, double endWidth,
                   Colour colour) {
  const double bend = length(from + to - control * 2) * space_.scale;
  const int segments = 1 + static_cast<int>(std::sqrt(bend / (4 * kFlatness)));
  for (int i = 0; i <= segments; ++i) {
    const double share = 1.0 * i / segments;
    trace(mix(mix(from, control, share), mix(control, to, share), share));
  }
  strokePath(width, endWidth, colour, false);
}

void Canvas::arc(Point centre, double radius, double from, double to, double width, Colour colour) {
  traceArc(centre, radius, from, to);
  strokePath(width, width, colour, false);
}

void Canvas::ring(Point centre, double radius, double width, Colour colour) {
  traceArc(centre, radius, 0, kTurn);
  strokePath(width, width, colour, true);
}

void Canvas::roundedFrame(const Rect& rect, double radius, double width, Colour colour) {
  traceRoundedRect(rect.grown(-width / 2), std::max(0.0, radius - width / 2));
  strokePath(width, width, colour, true);
}

void Canvas::trace(Point point) {
  // A side of no length has no direction to fade in.
  const auto apart = [](Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y) > 0.01;
  };
  const Point onScreen = toScreen(point);
  if (path_.empty() || (apart(onScreen, path_.back()) && apart(onScreen, path_.front())))
    path_.push_back(onScreen);
}

void Canvas::traceArc(Point centre, double radius, double from, double to) {
  const int segments = segmentsFor(radius, std::abs(to - from));
  for (int i = 0; i <= segments; ++i)
    trace(centre + toward(mix(from, to, 1.0 * i / segments)) * radius);
}

void Canvas::traceRoundedRect(const Rect& rect, double radius) {
  radius = std::min({radius, rect.width / 2, rect.height / 2});
  const Rect core = rect.grown(-radius);
  traceArc(core.corner(), radius, kPi, kPi * 1.5);
  traceArc({core.right(), core.top}, radius, kPi * 1.5, kTurn);
  traceArc({core.right(), core.bottom()}, radius, 0, kPi / 2);
  traceArc({core.left, core.bottom()}, radius, kPi / 2, kPi);
}

int Canvas::segmentsFor(double radius, double angle) const {
  const double onScreen = std::abs(radius) * space_.scale;
  return 1 + static_cast<int>(angle * std::sqrt(onScreen / (8 * kFlatness)));
}

/// The step that moves both sides at a corner of the path outward by one pixel.
Point Canvas::mitreAt(std::size_t index, bool closed) const {
  const std::size_t last = path_.size() - 1;
  if (!closed && index == 0)
    return normalOf(path_[0], path_[1]);
  if (!closed && index == last)
    return normalOf(path_[last - 1], path_[last]);
  const Point mean = (normalOf(path_[index == 0 ? last : index - 1], path_[index]) +
                      normalOf(path_[index], path_[index == last ? 0 : index + 1])) /
                     2;
  return mean / std::max(mean.x * mean.x + mean.y * mean.y, 0.25);
}

bool Canvas::pathShows(double reach) const {
  const Rect screen = size_.rect().grown(reach);
  const auto all = [this](auto outside) {
    return std::all_of(path_.begin(), path_.end(), outside);
  };
  return !all([&](Point p) { return p.x < screen.left; }) &&
         !all([&](Point p) { return p.x > screen.right(); }) &&
         !all([&](Point p) { return p.y < screen.top; }) &&
         !all([&](Point p) { return p.y > screen.bottom(); });
}

void Canvas::fillPath(Colour colour) {
  if (path_.size() >= 3 && pathShows(1)) {
    const double half = twiceAreaOf(path_) > 0 ? 0.5 : -0.5;
    const auto rimAt = [&](std::size_t index) {
      const Point out = mitreAt(index, true) * half;
      return std::array{vertex(path_[index] - out, colour),
                        vertex(path_[index] + out, faded(colour, 0))};
    };
    Point sum;
    for (const Point point : path_)
      sum = sum + point;
    const sf::Vertex hub = vertex(sum / static_cast<double>(path_.size()), colour);
    auto previous = rimAt(path_.size() - 1);
    for (std::size_t i = 0; i < path_.size(); ++i) {
      const auto rim = rimAt(i);
      addTriangle(hub, previous[0], rim[0]);
      addQuad(previous[0], previous[1], rim[1], rim[0]);
      previous = rim;
    }
  }
  path_.clear();
}

void Canvas::strokePath(double width, double endWidth, Colour colour, bool closed) {
  const std::size_t count =
      pathShows(std::max(width, endWidth) * space_.scale + 1) ? path_.size() : 0;
  std::array<sf::Vertex, 4> previous;
  for (std::size_t i = 0; count >= 2 && i < count + (closed ? 1 : 0); ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    const double pixels = mix(width, endWidth, share) * space_.scale;
    // A line under a pixel wide gets fainter instead of thinner.
    const Colour solid = faded(colour, pixels);
    const double core = std::max(0.0, pixels - 1) / 2;
    const Point at = path_[i % count];
    const Point out = mitreAt(i % count, closed);
    const std::array across{vertex(at + out * (core + 1), faded(colour, 0)),
                            vertex(at + out * core, solid), vertex(at - out * core, solid),
                            vertex(at - out * (core + 1), faded(colour, 0))};
    for (std::size_t strip = 0; i > 0 && strip < 3; ++strip)
      addQuad(previous[strip], previous[strip + 1], across[strip + 1], across[strip]);
    previous = across;
  }
  path_.clear();
}

} // namespace pcat::view
