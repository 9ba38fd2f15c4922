#pragma once

#include "formats/tiled/budget.hpp"
#include "formats/tiled/outline.hpp"

#include <array>

namespace pcat::formats::tiled {

/// Which of a cell's 16 x 16 pixels are solid: a number for each row, a bit for each pixel.
using Mask = std::array<std::uint16_t, 16>;

/// Paints outlines onto an area of cells, a pixel at a time, so that shapes can be compared.
class Coverage {
public:
  Coverage(const Area& area, Budget& budget);

  /// A line becomes a band one cell thick, below it or to its right.
  void paint(const Outline& outline);

  /// Counted from the area's corner.
  const Mask& mask(std::int64_t column, std::int64_t row) const {
    return masks_[row * area_.columns + column];
  }

private:
  void fill(const std::vector<Point>& corners);
  void fillSpan(std::int64_t y, double from, double to);

  Area area_;
  Budget& budget_;
  std::vector<Mask> masks_;
};

} // namespace pcat::formats::tiled
