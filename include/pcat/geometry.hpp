#pragma once

#include "pcat/fixed.hpp"

namespace pcat {

/// A point or a displacement. x runs right and y runs down.
struct Vec {
  Fixed x;
  Fixed y;

  friend constexpr bool operator==(Vec, Vec) = default;
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
  friend constexpr Vec operator*(Vec a, Fixed factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Vec operator/(Vec a, Fixed divisor) { return {a.x / divisor, a.y / divisor}; }
};

constexpr Fixed dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr Fixed cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }

/// `v` as seen in a mirror that faces along `normal`, which may have any small length.
constexpr Vec reflected(Vec v, Vec normal) {
  return v - normal * (2 * dot(v, normal)) / dot(normal, normal);
}

/// The length of a direction: see `directionOf` and `directionAt`.
constexpr Fixed kUnit = Fixed{1} << 28;

/// `v` stretched to the length `kUnit`. Zero stays zero.
Vec directionOf(Vec v);

/// The direction at an angle in hundredths of a degree: 0 is right and 9000 is up.
Vec directionAt(int centidegrees);

/// A stretch of the x axis.
struct XSpan {
  Fixed left;
  Fixed right;
};

struct Box {
  Fixed left;
  Fixed top;
  Fixed right;
  Fixed bottom;

  friend constexpr bool operator==(const Box&, const Box&) = default;

  constexpr Vec corner() const { return {left, top}; }
  constexpr Vec size() const { return {right - left, bottom - top}; }
  constexpr XSpan span() const { return {left, right}; }
  constexpr Vec centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
  constexpr Box moved(Vec by) const {
    return {left + by.x, top + by.y, right + by.x, bottom + by.y};
  }
  constexpr Box grown(Fixed x, Fixed y) const { return {left - x, top - y, right + x, bottom + y}; }

  /// Touching is not overlapping.
  constexpr bool overlaps(const Box& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }

  /// The smallest box round this one and `other`.
  constexpr Box joined(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

/// The wider of the gaps along the two axes. It is negative for boxes that overlap.
constexpr Fixed gapBetween(const Box& a, const Box& b) {
  return std::max({a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom});
}

/// The box of that size with its top-left corner at `position`.
constexpr Box boxAt(Vec position, Vec size) {
  return {position.x, position.y, position.x + size.x, position.y + size.y};
}

/// Turned upside down, by changing the sign of y. Flipping twice gives the original.
constexpr Vec flipped(Vec v) { return {v.x, -v.y}; }
constexpr Box flipped(const Box& box) { return {box.left, -box.bottom, box.right, -box.top}; }

/// A cell of the level's grid.
struct CellPos {
  int column;
  int row;

  friend constexpr bool operator==(CellPos, CellPos) = default;
  friend constexpr CellPos operator+(CellPos a, CellPos b) {
    return {a.column + b.column, a.row + b.row};
  }

  constexpr Box box() const {
    return {column * kTile, row * kTile, (column + 1) * kTile, (row + 1) * kTile};
  }
};

constexpr CellPos cellPosOf(Vec point) { return {cellOf(point.x), cellOf(point.y)}; }

} // namespace pcat
