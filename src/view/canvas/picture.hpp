#pragma once

#include "view/canvas/canvas.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pcat::view {

/// Colours in reading order, as a PNG file has them.
struct Picture {
  explicit Picture(Size area)
      : size(area), pixels(static_cast<std::size_t>(area.width) * area.height, kClear) {}

  Size size;
  std::vector<Colour> pixels;

  Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  Colour at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
};

constexpr std::int64_t kMaxPicturePixels = 200'000'000;

/// Draws with no display. A large picture is painted in parts, so that it is not in memory twice:
/// `draw` is called for each, and is told where in the picture its canvas starts.
/// What it leaves alone stays transparent.
Picture paint(Size size, const std::function<void(Canvas&, Point corner)>& draw);

/// The same pixels, ready for `Canvas::image`.
SharedImage toImage(const Picture& picture);

} // namespace pcat::view
