#pragma once

#include "view/pixels/image.hpp"

#include <array>
#include <span>

namespace pcat::view {

/// Paint that changes evenly from one colour to another. Both are the same in flat paint.
struct Shade {
  Pixel first = 0;
  Pixel second = 0;
};

/// A corner of a triangle, in screen pixels.
struct Corner {
  float x = 0;
  float y = 0;
  float share = 0; ///< 0 where it has the first colour of its shade, and 1 for the second.
};

/// What a `Canvas` paints on. A shape covers the pixels whose centres it holds, and what lies
/// outside the target is left out.
class Target {
public:
  virtual ~Target() = default;

  virtual Size size() const = 0;

  /// Replaces every pixel.
  virtual void clear(Pixel pixel) = 0;

  /// Shaded from top to bottom.
  virtual void rect(const Rect& rect, Shade shade) = 0;

  virtual void triangle(const Corner& a, const Corner& b, const Corner& c, Shade shade) = 0;

  /// A convex shape of four corners, with one share along each of two sides that run side by side.
  virtual void strip(const std::array<Corner, 4>& corners, Shade shade) {
    triangle(corners[0], corners[1], corners[2], shade);
    triangle(corners[0], corners[2], corners[3], shade);
  }

  /// A convex shape in flat paint, from its corners in order.
  virtual void convex(std::span<const Corner> corners, Pixel paint) = 0;

  /// Pixel for pixel, with each multiplied by `tint`.
  virtual void image(const SharedImage& image, int left, int top, Pixel tint) = 0;
};

} // namespace pcat::view
