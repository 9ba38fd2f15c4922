#pragma once

#include "view/pixels/pixel.hpp"
#include "view/pixels/point.hpp"

#include <memory>
#include <vector>

namespace pcat::view {

/// Pixels are painted in blocks of this many, which a processor works on all at once.
constexpr int kBlock = 8;

/// How far apart rows are kept: with a block to spare, and never a round number, at which the
/// pixels of a column would all compete for one place in the processor's cache.
constexpr int strideFor(int width) { return ((width + kBlock + 15) / 16 | 1) * 16; }

/// Pixels to paint on, or to stamp onto a canvas. It starts clear.
struct Image {
  explicit Image(Size area)
      : size(area), pixels(static_cast<std::size_t>(strideFor(area.width)) * area.height) {}

  Size size;
  std::vector<Pixel> pixels;

  Pixel* row(int y) { return pixels.data() + std::ptrdiff_t{y} * strideFor(size.width); }
  const Pixel* row(int y) const {
    return pixels.data() + std::ptrdiff_t{y} * strideFor(size.width);
  }
};

/// A finished image. A GPU keeps its copy of one for as long as it lives.
using SharedImage = std::shared_ptr<const Image>;

} // namespace pcat::view
