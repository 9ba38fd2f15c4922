#include "view/layers.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

constexpr Colour kGrey{128, 128, 128};
constexpr Colour kHarmful = rgb(0xff4040);
constexpr Colour kHelpful = rgb(0x30a0ff);

void drawFrame(Canvas& canvas, const Rect& rect, Colour colour) {
  canvas.rect({rect.left, rect.top, rect.width, 1}, colour);
  canvas.rect({rect.left, rect.bottom() - 1, rect.width, 1}, colour);
  canvas.rect({rect.left, rect.top, 1, rect.height}, colour);
  canvas.rect({rect.right() - 1, rect.top, 1, rect.height}, colour);
}

/// Half the width of the ellipse in `box` at a row of pixels, out to the last pixel centre in it.
double halfWidthAt(const Rect& box, double row) {
  const double rise = (row + 0.5 - box.centre().y) / (box.height / 2);
  const double reach = box.width / 2 * std::sqrt(std::max(0.0, 1 - rise * rise));
  return box.width / 2 - std::ceil(box.width / 2 - reach - 0.5);
}

/// Row by row, so that the pixels are the same on every graphics card.
void drawDisc(Canvas& canvas, const Rect& box, Colour colour) {
  for (int i = 0; i < box.height; ++i) {
    const double half = halfWidthAt(box, box.top + i);
    canvas.rect({box.centre().x - half, box.top + i, 2 * half, 1}, colour);
  }
}

/// A one-way platform has no thickness, so it shows as a thin strip under its line.
void drawPlank(const Scene& scene, Rect rect) {
  rect.height = std::ceil(2 * scene.projection.scale());
  scene.canvas.rect(rect, kGrey);
}

void drawSolid(const Scene& scene, CellPos place, Tile tile) {
  if (tile == Tile::oneWay) {
    drawPlank(scene, scene.projection.toScreen(place.box()));
    return;
  }
  // A pixel whose centre lies exactly on a slope is solid, whichever way the slope faces.
  const Point nudge{0, 0.02 / scene.projection.scale()};
  const Outline shape = outlineOf(tile);
  const auto local = scene.at(place);
  scene.canvas.quad(shape.topLeft - nudge, shape.topRight - nudge, shape.bottomRight + nudge,
                    shape.bottomLeft + nudge, kGrey);
}

void drawThing(const Scene& scene, CellPos place, Tile tile) {
  const TileKind& kind = kindOf(tile);
  if ((tile == Tile::fish || isDrop(tile)) && scene.taken(place))
    return;
  if (isDrop(tile)) {
    const Vec centre = place.box().centre();
    const Fixed radius = scene.moment.tuning.drop_radius;
    const Rect box = scene.projection.toScreen(
        Box{centre.x, centre.y, centre.x, centre.y}.grown(radius, radius));
    drawDisc(scene.canvas, box, kDropColours[kind.colour]);
    drawDisc(scene.canvas, box.grown(-1), kWhite);
  } else if (kind.role == Role::thing) {
    const Extent extent = kind.extent;
    const Box box{extent.left * kPixel, extent.top * kPixel, extent.right * kPixel,
                  extent.bottom * kPixel};
    drawFrame(scene.canvas, scene.projection.toScreen(box.moved(place.box().corner())),
              tile == Tile::pipe || isSpikes(tile) ? kHarmful : kHelpful);
  }
}

void drawActor(const Scene& scene, const Actor& actor) {
  const Rect rect = scene.projection.toScreen(scene.moment.boxOf(actor));
  if (actor.kind == Tile::lift)
    scene.canvas.rect(rect, kGrey);
  else if (actor.kind == Tile::oneWayLift)
    drawPlank(scene, rect);
  else
    drawFrame(scene.canvas, rect, kHarmful);
}

} // namespace

void drawPlain(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  canvas.clear(kWhite);

  scene.forEachCell(1, [&](CellPos place) { drawThing(scene, place, scene.level.tile(place)); });
  for (const Box& pipe : scene.endlessPipes())
    drawFrame(canvas, scene.projection.toScreen(pipe), kHarmful);
  for (const int number : scene.actorsInView())
    drawActor(scene, scene.level.actors()[number]);
  scene.forEachCell(0, [&](CellPos place) {
    const Tile tile = shownCell(scene.level, place).tile;
    if (kindOf(tile).role == Role::solid && !scene.vanished(place))
      drawSolid(scene, place, tile);
  });
  drawDisc(canvas, scene.projection.toScreen(scene.moment.cat().box()), kBlack);
}

} // namespace pcat::view
