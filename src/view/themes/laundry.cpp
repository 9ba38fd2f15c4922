#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

constexpr Palette kPalette{.sky = {rgb(0xa9c8e4), rgb(0xbfd8ea), rgb(0xe0ecf3)},
                           .ridges = {rgb(0xb4ccdc), rgb(0x93b0cd), rgb(0x6c93b5)},
                           .light = rgb(0xfffbe6), .wall = kClear, .ground = rgb(0x3b4666),
                           .pattern = rgb(0x47527f), .band = kCream, .timber = rgb(0xd09a5b)};

void drawBackdrop(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.03);
  layer.drawSky();
  layer.drawLand(0, kAllTheWay, scene.palette.ridges[0]);
}

void drawDetail(const Scene&, CellPos) {}
void drawWeather(const Scene&) {}

} // namespace

const ThemeArt kLaundry{.palette = kPalette, .drawBackdrop = drawBackdrop, .drawGroundDetail = drawDetail,
    .drawClutter = drawDetail, .drawWallDetail = drawDetail, .drawWeather = drawWeather,
    .top = {{3}, {5}, rgb(0x2b3456)}};

} // namespace pcat::view
