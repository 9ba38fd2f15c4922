#pragma once

#include <cmath>
#include <numbers>

namespace pcat::view {

constexpr double kPi = std::numbers::pi;
constexpr double kTurn = 2 * kPi;

/// A point or a displacement in a drawing. x runs right and y runs down.
struct Point {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Point operator/(Point a, double by) { return {a.x / by, a.y / by}; }
};

inline double length(Point p) { return std::sqrt(p.x * p.x + p.y * p.y); }

/// The point one unit from the origin. Angles are in radians, and run clockwise from the right.
inline Point toward(double angle) { return {std::cos(angle), std::sin(angle)}; }

constexpr double mix(double from, double to, double share) { return from + (to - from) * share; }
constexpr Point mix(Point from, Point to, double share) { return from + (to - from) * share; }

struct Rect {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  constexpr double right() const { return left + width; }
  constexpr double bottom() const { return top + height; }
  constexpr Point corner() const { return {left, top}; }
  constexpr Point centre() const { return {left + width / 2, top + height / 2}; }
  constexpr Rect moved(Point by) const { return {left + by.x, top + by.y, width, height}; }
  constexpr Rect grown(double by) const {
    return {left - by, top - by, width + 2 * by, height + 2 * by};
  }
  constexpr bool contains(Point p) const {
    return p.x >= left && p.x < right() && p.y >= top && p.y < bottom();
  }
};

/// The size of a window or a picture, in screen pixels.
struct Size {
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Size, Size) = default;

  constexpr Rect rect() const {
    return {0, 0, static_cast<double>(width), static_cast<double>(height)};
  }
};

} // namespace pcat::view
