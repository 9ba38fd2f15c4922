#include "view/objects/parts.hpp"

#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {

double phaseOf(CellPos place) { return chance(place.column, place.row); }

Point bobbing(const Scene& scene, CellPos place) {
  return {8, 8 + 1.2 * wave(scene.clock, 2, phaseOf(place))};
}

CellPos cellUnder(const Level& level, CellPos place) {
  return {place.column, place.row + level.frameAt(place).down()};
}

double footingOf(const Level& level, CellPos place) {
  const Tile under = level.tile(cellUnder(level, place));
  if (!isBedrock(under))
    return 16;
  const Outline shape = outlineOf(under);
  return 16 + (level.frameAt(place).upsideDown ? flipped(shape) : shape).topAt(8);
}

void drawCornerMarks(Canvas& canvas, Colour colour) {
  for (int corner = 0; corner < 4; ++corner) {
    const Canvas::Local local(canvas, {8, 8}, {corner % 2 * 2 - 1.0, corner < 2 ? 1.0 : -1.0});
    canvas.rect({3.5, 6, 3.5, 1}, colour);
    canvas.rect({6, 3.5, 1, 2.5}, colour);
  }
}

void drawColourMark(Canvas& canvas, int colour, Point centre, double size, Colour paint) {
  const Canvas::Local local(canvas, centre, size);
  if (colour == 0)
    drawHeart(canvas, {0, 0.04}, 0.92, paint);
  else if (colour == 1)
    drawStar(canvas, {0, 0.03}, 1.1, paint);
  else if (colour == 2)
    canvas.polygon({{0, -0.54}, {0.4, 0}, {0, 0.54}, {-0.4, 0}}, paint);
  else if (colour == 3)
    canvas.polygon({{0, -0.48}, {0.46, 0.33}, {-0.46, 0.33}}, paint);
  else
    canvas.ring({}, 0.33, 0.22, paint);
}

void drawRouteLine(const Scene& scene, const Actor& actor, double width, double opacity) {
  const Box view = scene.projection.visible().grown(kTile, kTile);
  const auto inView = [&](Vec point) {
    return scene.projection.toScreen(Vec{std::clamp(point.x, view.left, view.right),
                                         std::clamp(point.y, view.top, view.bottom)});
  };
  const Vec start = actor.home.centre();
  scene.canvas.stroke({inView(start), inView(start + actor.travel)},
                      scene.projection.scale() * width,
                      faded(scene.options.highContrast ? kSteel : kInk, opacity));
}

} // namespace pcat::view
