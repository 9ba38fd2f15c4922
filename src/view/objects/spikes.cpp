#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

void drawSpikes(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Tile tile = scene.level.tile(place);
  const int quarters = tile == Tile::spikesRight  ? 1
                       : tile == Tile::spikesDown ? 2
                       : tile == Tile::spikesLeft ? 3
                                                  : 0;
  const Canvas::Local local(canvas, {8, 8}, {1, 1}, quarters * kPi / 2);
  for (const double x : {-5.2, 0.0, 5.2}) {
    canvas.polygon({{x - 3, 8}, {x, -0.6}, {x + 3, 8}}, scene.options.highContrast ? kCoral : kInk);
    canvas.polygon({{x - 2.1, 7.6}, {x, 1.3}, {x + 2.1, 7.6}}, kWhite);
    canvas.triangle({x, 7.6}, {x, 1.8}, {x + 2, 7.6}, rgb(0xf08a92));
  }
}

} // namespace

const ObjectArt kSpikesArt = TileArt{drawSpikes, drawHarmfulBox};

} // namespace pcat::view
