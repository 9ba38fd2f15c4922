// The one-way platform.
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

void drawPlank(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour wood = scene.palette.timber;
  const Colour edge = darker(wood, 0.68);
  std::array<double, 2> inset{};
  for (const int side : {-1, 1}) {
    const Tile next = scene.level.tile({place.column + side, place.row});
    const Canvas::Local half(canvas, {8, 0}, {1.0 * side, 1});
    if (isBedrock(next)) {
      canvas.stroke({{8.5, 10}, {1.5, 3}}, 1.6, edge);
    } else if (next != Tile::oneWay) {
      inset[side > 0 ? 1 : 0] = 2.2;
      canvas.circle({5.8, 2.2}, 2.4, edge);
      canvas.circle({5.9, 1.9}, 1.4, wood);
    }
  }
  const double width = 16 - inset[0] - inset[1];
  canvas.rect({inset[0], -0.2, width, 4.8}, edge);
  canvas.gradient({inset[0], 0.5, width, 2.8}, lighter(wood, 0.25), darker(wood, 0.08));
  canvas.rect({7.6, 1.5, 0.9, 0.9}, darker(wood, 0.45));
}

void drawPlankCollision(const Scene& scene, CellPos place) {
  drawOneWayStrip(scene, place.box(), scene.level.frameAt(place));
}

} // namespace

const ObjectArt kPlankArt =
    TileArt{drawPlank, drawPlankCollision, {.neighbours = {"...", "-.-", "..."}}};

} // namespace pcat::view
