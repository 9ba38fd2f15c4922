// Tiles that show nothing in the game. The start and a lift's track still need a picture in Tiled.
#include "view/cat/figure.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

void drawStartMarker(const Scene& scene, CellPos) {
  const Canvas::Local local(scene.canvas, Point{0.64, 0.68} * 16, 0.72);
  drawCat(scene.canvas, sittingPose(0), {.rim = kCream});
}

void drawTrackMarker(const Scene& scene, CellPos) {
  scene.canvas.rect({0, 7, 16, 2}, kSteel);
  scene.canvas.rect({7, 0, 2, 16}, kSteel);
}

} // namespace

const ObjectArt kAirArt = TileArt{drawNothing, drawNothing};
const ObjectArt kStartArt = TileArt{drawNothing, drawNothing, {.drawMarker = drawStartMarker}};
const ObjectArt kTrackArt = TileArt{drawNothing, drawNothing, {.drawMarker = drawTrackMarker}};

} // namespace pcat::view
