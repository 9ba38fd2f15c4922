#include "view/tileset.hpp"

#include "sim/tuning/tuning_sheet.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/outline.hpp"
#include "view/terrain/terrain.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

constexpr CellPos kMiddle{2, 2};

const TilesetPose& poseOf(Tile tile) {
  return std::visit([](const auto& art) -> const TilesetPose& { return art.tileset; }, artOf(tile));
}

/// A level with `tile` at `kMiddle`, among the neighbours that show it best.
Level levelShowing(Tile tile) {
  std::vector<std::string> rows{"@....", ".....", ".....", ".....", "....."};
  for (int i = 0; i < 3; ++i)
    rows[kMiddle.row - 1 + i].replace(kMiddle.column - 1, 3, poseOf(tile).neighbours[i]);
  if (tile != Tile::start) // A level has only one.
    rows[kMiddle.row][kMiddle.column] = static_cast<char>(tile);
  return Level(rows, {.hints = {""}});
}

void drawAlone(Canvas& canvas, Tile tile) {
  const Level level = levelShowing(tile);
  const Tuning tuning = TuningSheet().tuning();
  World world = startWorld(level, tuning);
  world.dropsLeft.fill(1); // This shuts the gates.
  const Moment moment{world, world, tuning};
  const Rooms rooms(level);
  const RecentEvents recent;
  const Projection projection(canvas.size(), canvas.size().width, kMiddle.box().corner());
  const Scene scene{canvas, projection, level, rooms, moment, recent, {}, paletteOf(Theme::garden)};

  const TilesetPose& pose = poseOf(tile);
  const double side = canvas.size().width;
  const Canvas::Local shrunk(canvas, Point{side / 2, side} * (1 - pose.scale), pose.scale);
  if (isBedrock(tile))
    drawGround(scene);
  drawTiles(scene);
  drawActors(scene);
  const auto local = scene.at(kMiddle);
  pose.drawMarker(scene, kMiddle);
}

} // namespace

Picture paintTileset(int cell) {
  const int count = static_cast<int>(kTileKinds.size());
  const Size size{kTilesetColumns * cell, (count + kTilesetColumns - 1) / kTilesetColumns * cell};
  Picture sheet(size);
  for (int i = 0; i < count; ++i) {
    const Picture tile =
        paint({cell, cell}, [i](Canvas& canvas, Point) { drawAlone(canvas, kTileKinds[i].tile); });
    for (int y = 0; y < cell; ++y)
      for (int x = 0; x < cell; ++x)
        sheet.at(i % kTilesetColumns * cell + x, i / kTilesetColumns * cell + y) = tile.at(x, y);
  }
  return sheet;
}

} // namespace pcat::view
