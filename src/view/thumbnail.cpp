#include "view/thumbnail.hpp"

#include "view/canvas/sfml_compat.hpp"
#include "view/stage.hpp"

#include <SFML/Graphics/Sprite.hpp>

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

void paintLevel(sf::RenderTexture& texture, const Font& font, const Level& level) {
  Canvas canvas;
  canvas.begin(texture);
  const Tuning tuning = level.ownTuning().tuning();
  const World world = startWorld(level, tuning);
  const Moment moment{world, world, tuning};
  Stage stage{level};
  stage.setSigns({});
  stage.advance(moment, canvas.size(), 0);
  stage.drawWhole(canvas, font, moment, {}, projectionOf(level, canvas.size()), {});
  canvas.flush();
  texture.display();
}

} // namespace

void Thumbnail::draw(Canvas& canvas, const Font& font, const Rect& area, const Level& level) const {
  const Point corner = canvas.toScreen(area.corner());
  const Point extent = canvas.toScreen({area.right(), area.bottom()}) - corner;
  const sf::Vector2u size{static_cast<unsigned>(std::ceil(extent.x)),
                          static_cast<unsigned>(std::ceil(extent.y))};
  canvas.flush();
  if (!texture_ || texture_->getSize() != size) {
    texture_ = std::make_shared<sf::RenderTexture>();
    if (resize(*texture_, size))
      paintLevel(*texture_, font, level);
  }
  sf::Sprite sprite{texture_->getTexture()};
  sprite.setPosition(
      {static_cast<float>(std::round(corner.x)), static_cast<float>(std::round(corner.y))});
  canvas.target().draw(sprite, sf::BlendNone);
}

} // namespace pcat::view
