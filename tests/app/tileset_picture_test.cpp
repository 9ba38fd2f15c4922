#include "formats/tiled/tileset_writer.hpp"
#include "support/catch.hpp"

#include <SFML/Graphics/Image.hpp>

using namespace pcat;
using namespace pcat::formats::tiled;

namespace {

bool isBlank(const sf::Image& picture, std::size_t id) {
  const std::size_t left = id % kTilesetColumns * kTilePixels;
  const std::size_t top = id / kTilesetColumns * kTilePixels;
  for (std::size_t y = top; y < top + kTilePixels; ++y)
    for (std::size_t x = left; x < left + kTilePixels; ++x)
      if (picture.getPixelsPtr()[4 * (y * picture.getSize().x + x) + 3] != 0)
        return false;
  return true;
}

} // namespace

TEST_CASE("the tileset's picture shows every tile, zone and look", "[tiled]") {
  INFO("Draw it again, and build: build/pcat art tileset --out assets/tiled/pcat-tiles.png. If a "
       "tile is still blank, give it a picture in src/view/tileset.cpp.");
  sf::Image picture;
  REQUIRE(picture.loadFromMemory(tilesetPicture().data(), tilesetPicture().size()));
  const std::vector<Paint>& layout = tilesetLayout();
  REQUIRE(picture.getSize().x == kTilesetColumns * kTilePixels);
  REQUIRE(picture.getSize().y == layout.size() / kTilesetColumns * kTilePixels);
  for (std::size_t id = 0; id < layout.size(); ++id) {
    INFO("Tile " << id << " of assets/tiled/pcat.tsx");
    CHECK(isBlank(picture, id) == (layout[id] == Paint{Tile::air}));
  }
}
