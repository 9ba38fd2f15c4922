// The outline of each smooth shape. canvas_path.cpp turns it into triangles.
#include "view/canvas/canvas.hpp"

#include <array>

namespace pcat::view {
namespace {

/// How far, in screen pixels, the straight pieces of a curve may stray from it.
constexpr double kFlatness = 0.4;

/// In screen pixels: a dot smaller than this is all fringe.
constexpr double kSpeck = 1.6;

} // namespace

void Canvas::polygon(std::span<const Point> points, Colour colour) {
  for (const Point point : points)
    trace(point);
  fillPath(colour);
}

void Canvas::ellipse(Point centre, Point radii, Colour colour, double angle) {
  if (std::max(radii.x, radii.y) * space_.scale < kSpeck) {
    addCone(centre, radii.x + radii.y, 5, colour);
    return;
  }
  const Point along = toward(angle);
  const Point across{-along.y, along.x};
  const int segments = 2 * std::max(4, segmentsFor(std::max(radii.x, radii.y), kPi));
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
  if (radius * space_.scale < 48) {
    addCone(centre, radius * 0.85, 10, colour);
    return;
  }
  if (!shows(std::array{toScreen(centre)}, 2 * radius * space_.scale))
    return;
  // Two rings give a bright heart and a long tail, where one would show as a cone.
  const int segments = 16;
  const Shade shade{pixelOf(colour)};
  const auto at = [&](int i, double reach, double faint) {
    return corner(toScreen(centre + toward(kTurn * i / segments) * (radius * reach)), faint);
  };
  for (int i = 0; i < segments; ++i) {
    const Corner a = at(i, 0.55, 0.7);
    const Corner b = at(i + 1, 0.55, 0.7);
    addTriangle(corner(toScreen(centre)), a, b, shade);
    addStrip({a, b, at(i + 1, 1, 1), at(i, 1, 1)}, shade);
  }
}

void Canvas::addCone(Point centre, double radius, int sides, Colour colour) {
  if (!shows(std::array{toScreen(centre)}, 2 * radius * space_.scale))
    return;
  const Shade shade{pixelOf(colour)};
  const auto rim = [&](int i) {
    return corner(toScreen(centre + toward(kTurn * i / sides) * radius), 1);
  };
  for (int i = 0; i < sides; ++i)
    addTriangle(corner(toScreen(centre)), rim(i), rim(i + 1), shade);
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
  // The eye finds corners more easily on a long curve.
  const double flatness = mix(kFlatness, kFlatness / 2, std::min(1.0, onScreen / 60));
  return 1 + static_cast<int>(angle * std::sqrt(onScreen / (8 * flatness)));
}

} // namespace pcat::view
