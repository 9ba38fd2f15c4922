#pragma once

#include "view/canvas/canvas.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pcat::view {

/// Pixels in memory, in reading order.
struct Picture {
  explicit Picture(Size area)
      : size(area), pixels(static_cast<std::size_t>(area.width) * area.height, kClear) {}

  Size size;
  std::vector<Colour> pixels;

  Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
};

constexpr std::int64_t kMaxPicturePixels = 200'000'000;

/// Draws with no window, though it needs a display. `draw` is called for each part of a picture
/// that is too large for one texture, and is told where in the picture its canvas starts.
/// What it leaves alone stays transparent.
Picture paint(Size size, const std::function<void(Canvas&, Point corner)>& draw);

} // namespace pcat::view
