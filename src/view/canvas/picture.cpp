#include "view/canvas/picture.hpp"

#include "view/canvas/sfml_compat.hpp"

#include <cstring>

namespace pcat::view {
namespace {

/// Blending onto nothing leaves each colour multiplied by its opacity, and PNG wants it whole.
Colour unmultiplied(Colour colour) {
  if (colour.alpha == 0 || colour.alpha == 255)
    return colour;
  const auto whole = [&](int channel) {
    return static_cast<std::uint8_t>(std::min(255, channel * 255 / colour.alpha));
  };
  return {whole(colour.red), whole(colour.green), whole(colour.blue), colour.alpha};
}

void paste(const sf::Image& part, int left, int top, Picture& picture) {
  const auto stride = static_cast<int>(part.getSize().x);
  const int width = std::min(stride, picture.size.width - left);
  const int height = std::min(static_cast<int>(part.getSize().y), picture.size.height - top);
  for (int y = 0; y < height; ++y) {
    Colour* row = &picture.at(left, top + y);
    std::memcpy(static_cast<void*>(row), part.getPixelsPtr() + sizeof(Colour) * y * stride,
                sizeof(Colour) * width);
    std::transform(row, row + width, row, unmultiplied);
  }
}

sf::Vector2u toSfml(Size size) {
  return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

} // namespace

Picture paint(Size size, const std::function<void(Canvas&, Point corner)>& draw) {
  const auto side = static_cast<int>(std::min(2048U, sf::Texture::getMaximumSize()));
  const Size part{std::min(size.width, side), std::min(size.height, side)};
  sf::RenderTexture texture;
  if (!resize(texture, toSfml(part)))
    throw std::runtime_error("the display cannot draw a picture off screen");

  Picture picture(size);
  Canvas canvas;
  for (int top = 0; top < size.height; top += part.height) {
    for (int left = 0; left < size.width; left += part.width) {
      canvas.begin(texture);
      canvas.clear(kClear);
      draw(canvas, {1.0 * left, 1.0 * top});
      canvas.flush();
      texture.display();
      paste(texture.getTexture().copyToImage(), left, top, picture);
    }
  }
  return picture;
}

} // namespace pcat::view
