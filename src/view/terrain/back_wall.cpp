#include "view/canvas/motion.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"
#include "view/terrain/terrain.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

/// The wall goes on behind the bedrock round a room, where slopes and round corners let it show.
bool isWalled(const Scene& scene, CellPos place) {
  const Tile tile = scene.level.tile(place);
  if (!isBedrock(tile))
    return scene.isIndoors(place);
  const auto [column, row] = place;
  const bool above = scene.isIndoors({column, row - 1});
  const bool below = scene.isIndoors({column, row + 1});
  const bool left = scene.isIndoors({column - 1, row});
  const bool right = scene.isIndoors({column + 1, row});
  const TileKind& kind = kindOf(tile);
  if (kind.floor != 0)
    return above || (isBedrock(scene.level.tile({column, row - 1})) && (left || right));
  if (kind.ceiling != 0)
    return below || (isBedrock(scene.level.tile({column, row + 1})) && (left || right));
  return (above || below) && (left || right);
}

void drawPlaster(const Scene& scene) {
  const Colour wall = scene.palette.wall;
  for (const auto& run : scene.runsOf(false, [&](CellPos place) { return isWalled(scene, place); }))
    scene.canvas.rect(scene.projection.toScreen(run.box()), wall);
}

void drawRoofShadow(const Scene& scene, CellPos roof) {
  const Outline shape = outlineOf(scene.level.tile(roof));
  const Point depth{0, 15};
  scene.canvas.quad(shape.bottomLeft, shape.bottomRight, shape.bottomRight + depth,
                    shape.bottomLeft + depth, faded(kInk, 0.22), kClear);
}

/// Whether a world's rooms were dug or worn away, and not built.
bool hasCaves(Theme theme) {
  return theme == Theme::garden || theme == Theme::pond || theme == Theme::moon;
}

void drawDoorFrame(const Scene& scene, CellPos way) {
  scene.canvas.rect({way.column > 0 ? 14.0 : 0, way.row > 0 ? 14.0 : 0, way.column != 0 ? 2.0 : 16,
                     way.row != 0 ? 2.0 : 16},
                    darker(scene.palette.wall, 0.14));
}

/// Crags that stick out from one side of a cell, so that a cave does not end on a ruled line.
void drawCaveMouth(const Scene& scene, CellPos place, CellPos way) {
  const Canvas::Local turned(scene.canvas, {8, 8}, {1, 1}, std::atan2(way.row, way.column));
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Point first{11 + 9 * luck(1), -5 + 3 * luck(2)};
  const Point second{10 + 8 * luck(3), 2 + 4 * luck(4)};
  scene.canvas.polygon({{7.5, -8}, {10, -8}, first, second, {10, 8}, {7.5, 8}}, scene.palette.wall);
  scene.canvas.stroke({{10, -8}, first, second, {10, 8}}, 1.4, darker(scene.palette.wall, 0.14));
}

/// Finishes each side on which the room opens to the sky.
void drawOpenings(const Scene& scene, CellPos place) {
  for (const CellPos way : {CellPos{-1, 0}, CellPos{1, 0}, CellPos{0, -1}, CellPos{0, 1}}) {
    if (hasWall(scene, place + way) || isBedrock(shownCell(scene.level, place + way).tile))
      continue;
    if (hasCaves(scene.level.info().theme))
      drawCaveMouth(scene, place, way);
    else
      drawDoorFrame(scene, way);
  }
}

} // namespace

bool hasWall(const Scene& scene, CellPos place) {
  return scene.isIndoors(place) || lookBehind(scene.level, place) != Look::plain;
}

void drawBackWall(const Scene& scene) {
  drawPlaster(scene);
  const ThemeArt& theme = artOf(scene.level.info().theme);
  // What is large hangs over the small details round it.
  for (const bool large : {false, true}) {
    scene.forEachCell(large ? 2 : 1, [&](CellPos place) {
      if (!scene.isIndoors(place) || isWallSpot(scene, place) != large ||
          scene.level.look(place) != Look::plain)
        return;
      const auto local = scene.at(place);
      theme.drawWallDetail(scene, place);
      drawOpenings(scene, place);
    });
  }
  drawMaterialWalls(scene);
  scene.forEachCell(1, [&](CellPos place) {
    const CellPos below{place.column, place.row + 1};
    if (isBedrock(scene.level.tile(place)) && !isBedrock(shownCell(scene.level, below).tile) &&
        hasWall(scene, below)) {
      const auto local = scene.at(place);
      drawRoofShadow(scene, place);
    }
  });
}

} // namespace pcat::view
