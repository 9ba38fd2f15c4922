#include "view/canvas/picture.hpp"

#include "view/pixels/memory_target.hpp"

namespace pcat::view {

Picture paint(Size size, const std::function<void(Canvas&, Point corner)>& draw) {
  constexpr int kLargestPart = 2048;
  Image part({std::min(size.width, kLargestPart), std::min(size.height, kLargestPart)});
  MemoryTarget target(part);
  Picture picture(size);
  for (int top = 0; top < size.height; top += part.size.height) {
    for (int left = 0; left < size.width; left += part.size.width) {
      Canvas canvas(target);
      canvas.clear(kClear);
      draw(canvas, {1.0 * left, 1.0 * top});
      const int width = std::min(part.size.width, size.width - left);
      for (int y = 0; y < std::min(part.size.height, size.height - top); ++y)
        std::transform(part.row(y), part.row(y) + width, &picture.at(left, top + y), toColour);
    }
  }
  return picture;
}

SharedImage toImage(const Picture& picture) {
  auto image = std::make_shared<Image>(picture.size);
  for (int y = 0; y < picture.size.height; ++y)
    for (int x = 0; x < picture.size.width; ++x)
      image->row(y)[x] = toPixel(picture.at(x, y));
  return image;
}

} // namespace pcat::view
