#pragma once

#include "view/lettering/shaping.hpp"

#include <cstdint>

namespace pcat::view {

/// How much of each pixel a line of text covers, from 0 to 255, row by row.
struct Stencil {
  int width = 0;
  int height = 0;
  int left = 0;     ///< The column at which the line starts.
  int baseline = 0; ///< The row that its letters stand on.
  std::vector<std::uint8_t> cover;
};

/// `size` and `rim` are in pixels. A rim makes each letter larger on all sides. What lies beyond
/// `widest` pixels is left out.
Stencil stencilOf(const ShapedLine& line, unsigned size, double rim, int widest);

} // namespace pcat::view
