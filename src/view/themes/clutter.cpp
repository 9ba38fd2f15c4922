#include "view/themes/clutter.hpp"

#include "view/canvas/motion.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {

double leanOf(const Scene& scene, CellPos place, double x) {
  if (scene.options.reducedMotion)
    return 0;
  const Point cat = toPoint(scene.moment.cat().centre() - place.box().corner());
  const double closeness = 1 - ramp(length(cat - Point{x, -7}), 4, 20);
  return 0.12 * wave(scene.clock, 2.8, -(place.column * 16 + x) / 150) +
         closeness * std::clamp((x - cat.x) / 4, -1.0, 1.0);
}

void drawTuft(Canvas& canvas, Point root, double height, double lean, Colour colour) {
  for (const double blade : {-1.0, 0.0, 1.0}) {
    const Point foot = root + Point{blade * 0.9, 1};
    const double reach = 1 + height * (1 - 0.3 * std::abs(blade));
    const Point tip = foot + toward(-kPi / 2 + blade * 0.42 + lean) * reach;
    canvas.polygon({foot - Point{1, 0}, tip, foot + Point{1, 0}}, colour);
  }
}

bool isBuried(const Level& level, CellPos place) {
  for (int row = place.row - 1; row <= place.row + 1; ++row)
    for (int column = place.column - 1; column <= place.column + 1; ++column)
      if (shownCell(level, {column, row}).tile != Tile::block)
        return false;
  return true;
}

bool hasRoom(const Level& level, CellPos place, int rows) {
  for (int column = place.column - 1; column <= place.column + 1; ++column) {
    if (shownCell(level, {column, place.row}).tile != Tile::block)
      return false;
    for (int row = place.row - rows; row < place.row; ++row)
      if (shownCell(level, {column, row}).tile != Tile::air)
        return false;
  }
  return true;
}

bool hasBlock(const Level& level, CellPos place, int rows) {
  return level.tile({place.column, place.row + rows}) == Tile::block;
}

bool isWallSpot(const Scene& scene, CellPos place) {
  if (place.column % 7 != 0 || !isBedrock(scene.level.tile({place.column, place.row + 3})))
    return false;
  for (int row = place.row - 1; row <= place.row + 2; ++row)
    for (int column = place.column - 1; column <= place.column + 1; ++column)
      if (row < place.row + 2 || column == place.column)
        if (!scene.isIndoors({column, row}))
          return false;
  return true;
}

} // namespace pcat::view
