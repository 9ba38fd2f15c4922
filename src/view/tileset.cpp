#include "view/tileset.hpp"

#include "sim/tuning/tuning_sheet.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/outline.hpp"
#include "view/scenery/props.hpp"
#include "view/terrain/terrain.hpp"
#include "view/themes/theme.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {
namespace {

constexpr CellPos kMiddle{2, 2};

/// Five rows of five of one glyph.
std::vector<std::string> gridOf(char glyph) { return {5, std::string(5, glyph)}; }

const TilesetPose& poseOf(Tile tile) {
  return std::visit([](const auto& art) -> const TilesetPose& { return art.tileset; }, artOf(tile));
}

/// A level with `tile` at `kMiddle`, among the neighbours that show it best.
Level levelShowing(Tile tile, const Layers& layers = {}) {
  std::vector<std::string> rows = gridOf(static_cast<char>(Tile::air));
  rows[0][4] = static_cast<char>(Tile::start);
  for (int i = 0; i < 3; ++i)
    rows[kMiddle.row - 1 + i].replace(kMiddle.column - 1, 3, poseOf(tile).neighbours[i]);
  if (tile != Tile::start) // A level has only one.
    rows[kMiddle.row][kMiddle.column] = static_cast<char>(tile);
  return Level(rows, {.hints = {""}}, layers);
}

/// What `draw` makes of a square of `cells` on a side, from the one at `kMiddle`.
Picture paintMiddle(const Level& level, int cell, const std::function<void(const Scene&)>& draw,
                    int cells = 1) {
  const Tuning tuning = TuningSheet().tuning();
  World world = startWorld(level, tuning);
  world.dropsLeft.fill(1); // This shuts the gates.
  const Moment moment{world, world, tuning};
  const Rooms rooms(level);
  const std::vector<int> stateNumbers = stateNumbersOf(level);
  const RecentEvents recent;
  const Projection projection({cell, cell}, cell / cells, kMiddle.box().corner());
  return paint({cell, cell}, [&](Canvas& canvas, Point) {
    draw({canvas,
          projection,
          level,
          rooms,
          stateNumbers,
          moment,
          recent,
          {},
          paletteOf(Theme::garden)});
  });
}

} // namespace

Picture paintSwatch(Tile tile, int cell) {
  return paintMiddle(levelShowing(tile), cell, [&](const Scene& scene) {
    const TilesetPose& pose = poseOf(tile);
    const Canvas::Local shrunk(scene.canvas, Point{0.5, 1} * (cell * (1 - pose.scale)), pose.scale);
    if (isBedrock(tile))
      drawGround(scene);
    drawTiles(scene);
    if (!pose.markerOnly)
      drawActors(scene);
    const auto local = scene.at(kMiddle);
    pose.drawMarker(scene, kMiddle);
  });
}

Picture paintSwatch(Zone zone, int cell) {
  return paintMiddle(levelShowing(Tile::air), cell, [&](const Scene& scene) {
    const auto local = scene.at(kMiddle);
    if (const ZoneArt* art = artOf(zone))
      art->drawSwatch(scene.canvas);
  });
}

Picture paintSwatch(Look look, int cell) {
  if (look == Look::plain)
    return Picture({cell, cell});
  const Level level = levelShowing(Tile::block, {.looks = gridOf(static_cast<char>(look))});
  Picture swatch = paintMiddle(level, cell, drawGround);
  // Only one corner is opaque, so that a block and a back wall still differ.
  for (int y = 0; y < cell; ++y)
    for (int x = 0; x < cell; ++x)
      swatch.at(x, y) = faded(swatch.at(x, y), 4 * (x + y) < 3 * cell ? 1 : 0.45);
  return swatch;
}

Picture paintLump(Look look, int side) {
  const Level level{{"@....", ".....", "..##.", "..##.", "....."},
                    {},
                    {.looks = gridOf(static_cast<char>(look))}};
  return paintMiddle(level, side, drawGround, 2);
}

Picture paintSwatch(const Prop& prop, int side) {
  const PropArt& art = *std::ranges::find(allPropArt(), prop.name, &PropArt::name);
  const Point size = toPoint(prop.box.size());
  const double scale = side / std::max(size.x, size.y);
  return paintMiddle(levelShowing(Tile::air), side, [&](const Scene& scene) {
    const Canvas::Local fitted(scene.canvas, (Point{1, 1} * side - size * scale) / 2, scale);
    art.draw({scene, scene.canvas, size.x, size.y, 0});
  });
}

} // namespace pcat::view
