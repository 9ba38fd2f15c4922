// The looks layer: finds the rows and the edges of each material, and has its `LookArt` paint them.
#include "view/terrain/terrain.hpp"

#include "view/looks/look.hpp"
#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"

#include <optional>

namespace pcat::view {
namespace {

constexpr Outline kWholeCell{{0, 0}, {16, 0}, {16, 16}, {0, 16}};

/// One side of a cell. It runs clockwise, so the material is on its right.
struct Border {
  Point from;
  Point to;
  CellPos beyond; ///< From the cell to its neighbour on this side.
};

/// The top comes last, since its trim goes over those of the sides.
std::array<Border, 4> bordersOf(const Outline& shape) {
  return {{{shape.bottomRight, shape.bottomLeft, {0, 1}},
           {shape.bottomLeft, shape.topLeft, {-1, 0}},
           {shape.topRight, shape.bottomRight, {1, 0}},
           {shape.topLeft, shape.topRight, {0, -1}}}};
}

enum class Depth : std::uint8_t { ground, backWall };

Tint tintOf(const Scene& scene, const LookArt& art, Depth depth) {
  return depth == Depth::ground ? Tint::ofGround(scene.palette)
                                : Tint::ofWall(scene.palette, art.haze);
}

void drawPattern(const Scene& scene, const LookArt& art, Depth depth, CellPos first, int cells) {
  const auto local = scene.at(first);
  scene.canvas.setSmoothing(false);
  art.drawPattern({scene.canvas, tintOf(scene, art, depth), first, cells, depth == Depth::ground});
  scene.canvas.setSmoothing(true);
}

void drawRuns(const Scene& scene, Depth depth, const std::vector<Run<Look>>& runs) {
  for (const Run<Look>& run : runs) {
    const LookArt& art = *artOf(run.value);
    const Colour fill = tintOf(scene, art, depth)(art.fill);
    scene.canvas.rect(scene.projection.toScreen(run.box()), fill);
  }
  for (const Run<Look>& run : runs)
    drawPattern(scene, *artOf(run.value), depth, run.first, run.cells);
}

/// A slope is a whole cell of its material, cut off along its slanted side.
void drawSlope(const Scene& scene, const LookArt& art, Tint tint, CellPos place) {
  const Tile tile = scene.level.tile(place);
  const Border slant = bordersOf(outlineOf(tile))[kindOf(tile).floor != 0 ? 3 : 0];
  const Point corner = scene.projection.toScreen(place.box().corner());
  const double scale = scene.projection.scale();
  const Canvas::Cut cut(scene.canvas, corner + slant.from * scale, corner + slant.to * scale);
  scene.canvas.rect(scene.projection.toScreen(place.box()), tint(art.fill));
  drawPattern(scene, art, Depth::ground, place, 1);
}

/// `cat` is in px from the cell's corner.
void drawEdge(const Scene& scene, const LookArt& art, Tint tint, CellPos place,
              const Border& border, Side side, Point cat) {
  const Point span = border.to - border.from;
  const Point along = span / length(span);
  const Point inward =
      along.x == 0 ? Point{0, 1} : Point{along.y, along.x} * (along.x > 0 ? 1 : -1);
  const Point gap = cat - border.from;
  const auto corner = scene.at(place);
  const Canvas::Local turned(scene.canvas, border.from, {1, 1}, std::atan2(span.y, span.x));
  const std::int64_t seed = (std::int64_t{place.row} * kMaxSide + place.column) * 9 +
                            3 * border.beyond.row + border.beyond.column;
  art.drawEdge({scene,
                tint,
                side,
                length(span),
                inward,
                seed,
                {gap.x * along.x + gap.y * along.y, gap.y * along.x - gap.x * along.y}});
}

Side sideOf(const Level& level, CellPos place, const Border& border) {
  if (border.beyond.row == 0)
    return Side::wall;
  const bool reversed = shownZone(level, place + border.beyond) == Zone::reversed;
  return (border.beyond.row < 0) != reversed ? Side::floor : Side::ceiling;
}

void drawGroundEdges(const Scene& scene, const LookArt& art, Tint tint, CellPos place) {
  const OpenSides open = openSidesOf(scene.level, place);
  const std::array isOpen{open.below, open.left, open.right, open.above};
  const auto borders = bordersOf(outlineOf(shownCell(scene.level, place).tile));
  const Point cat = toPoint(scene.moment.cat().centre() - place.box().corner());
  for (const bool floors : {false, true})
    for (std::size_t i = 0; i < borders.size(); ++i) {
      const Side side = sideOf(scene.level, place, borders[i]);
      const bool overgrown =
          art.overgrows && side != Side::floor &&
          groundLook(scene, place + borders[i].beyond) != groundLook(scene, place);
      if ((isOpen[i] || overgrown) && borders[i].from != borders[i].to &&
          floors == (side == Side::floor))
        drawEdge(scene, art, tint, place, borders[i], side, cat);
    }
}

} // namespace

Look groundLook(const Scene& scene, CellPos place) {
  if (!scene.level.hasLooks() || scene.options.highContrast)
    return Look::plain;
  const Cell cell = shownCell(scene.level, place);
  return isBedrock(cell.tile) && cell.material == kStone ? shownLook(scene.level, place)
                                                         : Look::plain;
}

void drawMaterialGround(const Scene& scene) {
  if (!scene.level.hasLooks())
    return;
  const Tint tint = Tint::ofGround(scene.palette);
  const auto isSlopeAt = [&](CellPos place) { return isSlope(shownCell(scene.level, place).tile); };
  drawRuns(
      scene, Depth::ground,
      scene.runsOf(
          Look::plain,
          [&](CellPos place) { return isSlopeAt(place) ? Look::plain : groundLook(scene, place); },
          1));
  scene.forEachCell(0, [&](CellPos place) {
    if (const LookArt* art = artOf(groundLook(scene, place)); art != nullptr && isSlopeAt(place))
      drawSlope(scene, *art, tint, place);
  });
  scene.forEachCell(1, [&](CellPos place) {
    if (const LookArt* art = artOf(groundLook(scene, place)))
      drawGroundEdges(scene, *art, tint, place);
  });
}

void drawMaterialWalls(const Scene& scene) {
  if (!scene.level.hasLooks())
    return;
  const Level& level = scene.level;
  drawRuns(scene, Depth::backWall,
           scene.runsOf(
               Look::plain, [&](CellPos place) { return lookBehind(level, place); }, 1));
  scene.canvas.setSmoothing(false); // A wall is close in colour to the backdrop.
  scene.forEachCell(1, [&](CellPos place) {
    const Look look = lookBehind(level, place);
    if (look == Look::plain || isBedrock(shownCell(level, place).tile))
      return;
    // No edge of a back wall is trimmed as a floor, which would invite a cat to land on it.
    constexpr Point kNoCat{1e6, 1e6};
    for (const Border& border : bordersOf(kWholeCell)) {
      const CellPos next = place + border.beyond;
      if (!isBedrock(shownCell(level, next).tile) && shownLook(level, next) != look)
        drawEdge(scene, *artOf(look), tintOf(scene, *artOf(look), Depth::backWall), place, border,
                 border.beyond.row > 0 ? Side::ceiling : Side::wall, kNoCat);
    }
  });
  scene.canvas.setSmoothing(true);
}

} // namespace pcat::view
