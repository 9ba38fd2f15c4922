#include "pcat/view/layers.hpp"
#include "pcat/view/motion.hpp"
#include "pcat/view/outline.hpp"

namespace pcat::view {
namespace {

/// The wall goes on behind the bedrock round a room, where slopes and round corners let it show.
bool isWalled(const Scene& scene, Place place) {
  const Tile tile = scene.level.tile(place);
  if (!isBedrock(tile))
    return scene.isIndoors(place);
  const auto [column, row] = place;
  const bool above = scene.isIndoors({column, row - 1});
  const bool below = scene.isIndoors({column, row + 1});
  const TileKind& kind = kindOf(tile);
  if (kind.floor != 0 || kind.ceiling != 0)
    return kind.floor != 0 ? above : below;
  return (above || below) &&
         (scene.isIndoors({column - 1, row}) || scene.isIndoors({column + 1, row}));
}

} // namespace

void drawBackWall(const Scene& scene) {
  const Colour wall = scene.palette.wall;
  const CellRange cells = scene.projection.visibleCells(0);
  for (int row = cells.first.row; row <= cells.last.row; ++row) {
    for (int column = cells.first.column; column <= cells.last.column; ++column) {
      const Place first{column, row};
      if (!isWalled(scene, first))
        continue;
      while (column < cells.last.column && isWalled(scene, {column + 1, row}))
        ++column;
      const Box run = first.box().joined(Place{column, row}.box());
      scene.canvas.cover(scene.projection.toScreen(run), wall, wall);
    }
  }

  // A few stones, and a frame round each opening.
  const Colour shade = darker(wall, 0.14);
  scene.forEachCell(0, [&](Place place) {
    if (!scene.isIndoors(place))
      return;
    const auto local = scene.at(place);
    const double luck = chance(place.column, place.row, 9);
    if (luck < 0.22)
      scene.canvas.rect({luck * 25, 3 + cycle(luck * 40) * 8, 8, 3.4}, darker(wall, 0.06));
    for (const Place way : {Place{-1, 0}, Place{1, 0}, Place{0, -1}, Place{0, 1}}) {
      const Place next{place.column + way.column, place.row + way.row};
      if (!scene.isIndoors(next) && !isBedrock(shownCell(scene.level, next).tile))
        scene.canvas.rect({way.column > 0 ? 14.0 : 0, way.row > 0 ? 14.0 : 0,
                           way.column != 0 ? 2.0 : 16, way.row != 0 ? 2.0 : 16},
                          shade);
    }
  });
}

} // namespace pcat::view
