#pragma once

#include "pcat/geometry.hpp"

#include <algorithm>
#include <tuple>

namespace pcat {

constexpr CellPos operator-(CellPos a, CellPos b) { return {a.column - b.column, a.row - b.row}; }

} // namespace pcat

namespace pcat::editor {

constexpr CellPos kLeft{-1, 0};
constexpr CellPos kRight{1, 0};
constexpr CellPos kUp{0, -1};
constexpr CellPos kDown{0, 1};

struct InReadingOrder {
  constexpr bool operator()(CellPos a, CellPos b) const {
    return std::tie(a.row, a.column) < std::tie(b.row, b.column);
  }
};

/// The cells from `first` to `last`, both included.
struct Area {
  CellPos first{};
  CellPos last{};

  /// From any two opposite corners.
  static constexpr Area between(CellPos a, CellPos b) {
    return {{std::min(a.column, b.column), std::min(a.row, b.row)},
            {std::max(a.column, b.column), std::max(a.row, b.row)}};
  }

  friend constexpr bool operator==(const Area&, const Area&) = default;

  constexpr int columns() const { return last.column - first.column + 1; }
  constexpr int rows() const { return last.row - first.row + 1; }
  constexpr Box box() const { return first.box().joined(last.box()); }
  constexpr Area moved(CellPos by) const { return {first + by, last + by}; }

  constexpr CellPos nearest(CellPos cell) const {
    return {std::clamp(cell.column, first.column, last.column),
            std::clamp(cell.row, first.row, last.row)};
  }
  constexpr bool contains(CellPos cell) const { return nearest(cell) == cell; }
  constexpr bool contains(const Area& other) const {
    return contains(other.first) && contains(other.last);
  }

  /// The smallest area round this one and `other`.
  constexpr Area joined(const Area& other) const {
    return {between(first, other.first).first, between(last, other.last).last};
  }

  /// In reading order.
  template <typename Visit>
  void forEachCell(Visit visit) const {
    for (int row = first.row; row <= last.row; ++row)
      for (int column = first.column; column <= last.column; ++column)
        visit(CellPos{column, row});
  }
};

} // namespace pcat::editor
