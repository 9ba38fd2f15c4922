#include "view/thumbnail.hpp"

#include "view/pixels/memory_target.hpp"
#include "view/stage.hpp"

namespace pcat::view {
namespace {

constexpr int kRowsShown = 15;

/// The middle of the largest prop that nearly fits in the picture.
Vec pointOfInterest(const Level& level) {
  constexpr Fixed kLargest = 26 * kTile;
  Vec point = level.start().box().centre() + Vec{6 * kTile, -2 * kTile};
  Fixed mostTiles = 0;
  for (const Prop& prop : level.info().props) {
    const Vec size = prop.box.size();
    const Fixed tiles = (size.x / kTile) * (size.y / kTile);
    if (tiles > mostTiles && std::max(size.x, size.y) <= kLargest) {
      mostTiles = tiles;
      point = prop.box.centre() + Vec{0, 2 * kTile};
    }
  }
  return point;
}

Projection projectionOf(const Level& level, Size size) {
  const int tile = std::max(size.height / kRowsShown, 1);
  const Vec span = Projection(size, tile, {}).span();
  const Vec corner = pointOfInterest(level) - span / 2;
  const Box bounds = level.bounds();
  return {size,
          tile,
          {std::max<Fixed>(std::min(corner.x, bounds.right - span.x), 0),
           std::min(std::max<Fixed>(corner.y, 0), bounds.bottom - span.y)}};
}

SharedImage paintLevel(Size size, const Font& font, const Level& level) {
  auto image = std::make_shared<Image>(size);
  MemoryTarget target(*image);
  Canvas canvas(target);
  const Tuning tuning = level.ownTuning().tuning();
  const World world = startWorld(level, tuning);
  const Moment moment{world, world, tuning};
  Stage stage{level};
  stage.setSigns({});
  stage.advance(moment, canvas.size(), 0);
  stage.drawWhole(canvas, font, moment, {}, projectionOf(level, canvas.size()), {});
  return image;
}

} // namespace

void Thumbnail::draw(Canvas& canvas, const Font& font, const Rect& area, const Level& level) const {
  const Point corner = canvas.toScreen(area.corner());
  const Point extent = canvas.toScreen({area.right(), area.bottom()}) - corner;
  const Size size{static_cast<int>(std::ceil(extent.x)), static_cast<int>(std::ceil(extent.y))};
  if (size.width <= 0 || size.height <= 0)
    return;
  if (!image_ || image_->size != size)
    image_ = paintLevel(size, font, level);
  canvas.image(image_, corner + Point{0.5, 0.5});
}

} // namespace pcat::view
