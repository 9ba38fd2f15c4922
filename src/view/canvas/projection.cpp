#include "view/canvas/projection.hpp"

namespace pcat::view {

Projection::Projection(Size screen, int tile, Vec corner)
    : screen_(screen), tile_(tile),
      corner_(corner), origin_{truncate(corner.x), truncate(corner.y)} {}

int Projection::tileFor(Size screen) {
  return std::max(1, std::min(screen.height / 18, screen.width / 24));
}

Point Projection::toScreen(Vec point) const {
  return {static_cast<double>(truncate(point.x) - origin_.x),
          static_cast<double>(truncate(point.y) - origin_.y)};
}

Rect Projection::toScreen(const Box& box) const {
  const Point corner = toScreen(box.corner());
  const Point size = toScreen(Vec{box.right, box.bottom}) - corner;
  return {corner.x, corner.y, size.x, size.y};
}

Vec Projection::toWorld(Point pixel) const {
  const Vec whole{static_cast<Fixed>(std::floor(pixel.x)), static_cast<Fixed>(std::floor(pixel.y))};
  return ((origin_ + whole) * kTile + Vec{kTile / 2, kTile / 2}) / tile_;
}

Vec Projection::span() const { return Vec{screen_.width, screen_.height} * kTile / tile_; }

Box Projection::visible() const {
  const Vec corner = origin_ * kTile / tile_;
  return {corner.x, corner.y, corner.x + span().x, corner.y + span().y};
}

CellRange Projection::visibleCells(int margin) const {
  const auto cell = [this](Fixed pixel) { return static_cast<int>(floorDivide(pixel, tile_)); };
  return {{cell(origin_.x) - margin, cell(origin_.y) - margin},
          {cell(origin_.x + screen_.width - 1) + margin,
           cell(origin_.y + screen_.height - 1) + margin}};
}

void Projection::pan(Vec corner, Vec followed) {
  origin_ = {panned(origin_.x, corner_.x, corner.x, followed.x),
             panned(origin_.y, corner_.y, corner.y, followed.y)};
  corner_ = corner;
}

Fixed Projection::panned(Fixed origin, Fixed from, Fixed to, Fixed followed) const {
  // Truncating the gap between the two, and not the camera, keeps a constant gap constant.
  const Fixed steadiest = truncate(followed) - truncate(followed - to);
  return sign(steadiest - origin) == sign(to - from) ? steadiest : origin;
}

Projection Projection::part(int left, int top, Size size) const {
  Projection result = *this;
  result.screen_ = size;
  result.origin_ = origin_ + Vec{left, top};
  return result;
}

} // namespace pcat::view
