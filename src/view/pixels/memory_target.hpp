#pragma once

#include "view/pixels/target.hpp"

namespace pcat::view {

/// Paints pixels in memory, with the processor alone. That makes pictures without a display, and
/// frames on a machine without a GPU, at a fraction of what emulated OpenGL would cost.
class MemoryTarget final : public Target {
public:
  /// The rows of `pixels` are `strideFor(size.width)` apart.
  MemoryTarget(Pixel* pixels, Size size) : pixels_(pixels), size_(size), ends_(size.height) {}
  explicit MemoryTarget(Image& image) : MemoryTarget(image.pixels.data(), image.size) {}

  Size size() const override { return size_; }
  void clear(Pixel pixel) override;
  void rect(const Rect& rect, Shade shade) override;
  void triangle(const Corner& a, const Corner& b, const Corner& c, Shade shade) override;
  void strip(const std::array<Corner, 4>& corners, Shade shade) override;
  void convex(std::span<const Corner> corners, Pixel paint) override;
  void image(const SharedImage& image, int left, int top, Pixel tint) override;

private:
  Pixel* pixels_;
  Size size_;
  std::vector<std::array<int, 2>> ends_; ///< Of each row of the convex shape being painted.
};

} // namespace pcat::view
