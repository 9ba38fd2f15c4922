#include "view/tileset.hpp"

#include "sim/tuning/tuning_sheet.hpp"
#include "view/emblems.hpp"
#include "view/layers.hpp"

namespace pcat::view {
namespace {

constexpr CellPos kMiddle{2, 2};

/// A level with `tile` at `kMiddle`, among the neighbours that show it best.
Level levelShowing(Tile tile) {
  std::vector<std::string> rows{"@....", ".....", ".....", ".....", "....."};
  const auto put = [&](int right, int down, Tile what) {
    rows[kMiddle.row + down][kMiddle.column + right] = static_cast<char>(what);
  };
  if (tile != Tile::start)
    put(0, 0, tile);
  if (tile == Tile::block || tile == Tile::ice || tile == Tile::oneWay || tile == Tile::pipe)
    for (const int side : {-1, 1}) // It is painted in runs, so it must tile.
      put(tile == Tile::pipe ? 0 : side, tile == Tile::pipe ? side : 0, tile);
  if (tile == Tile::block || kindOf(tile).ceiling != 0)
    put(0, -1, Tile::block);
  if (tile == Tile::block || tile == Tile::vacuum)
    put(0, 1, Tile::block);
  return Level(rows, {.hints = {""}});
}

/// What is larger than its cell is shrunk about the middle of its foot.
double shrinkageOf(Tile tile) {
  switch (tile) {
  case Tile::checkpoint:
    return 0.5;
  case Tile::goal:
    return 0.42;
  case Tile::crow:
  case Tile::frog:
  case Tile::vacuum:
    return 0.85;
  default:
    return 1;
  }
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

  const double side = canvas.size().width;
  const double size = shrinkageOf(tile);
  const Canvas::Local shrunk(canvas, Point{side / 2, side} * (1 - size), size);
  if (tile == Tile::start)
    drawSittingCat(canvas, Point{0.64, 0.68} * side, side * 0.72, 0);
  if (tile == Tile::track) {
    canvas.rect(Rect{0, side * 7 / 16, side, side / 8}, kSteel);
    canvas.rect(Rect{side * 7 / 16, 0, side / 8, side}, kSteel);
  }
  if (tile != Tile::vacuum)
    drawTerrain(scene);
  drawTiles(scene);
  drawActors(scene);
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
