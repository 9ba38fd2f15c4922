// A conveyor belt. Its tread moves exactly as fast as it carries the cat.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kTread = rgb(0x35304d);
constexpr Colour kFrame = rgb(0x6b769c);
constexpr Colour kArrow = rgb(0xffb52e);

constexpr double kTreadSpacing = 8;

/// The stripes on the tread between two x, which have moved `travel` px to the right.
void drawTread(Canvas& canvas, double from, double to, double y, double travel) {
  for (int stripe = -1; stripe < 2; ++stripe) {
    const double x = -8 + (stripe + cycle(travel / kTreadSpacing)) * kTreadSpacing;
    const double left = std::max(x, from);
    const double right = std::min(x + 4, to);
    if (right > left)
      canvas.rect({left, y, right - left, 2}, kArrow);
  }
}

void drawRoller(Canvas& canvas, double turn) {
  canvas.circle({}, 4, kSteel);
  for (const double spoke : {turn, turn + kPi / 2})
    canvas.stroke({toward(spoke) * 3.2, toward(spoke) * -3.2}, 1, kTread);
  canvas.circle({}, 1.3, kArrow);
}

/// It is drawn running to the right, about the centre of its cell, and then mirrored.
void drawBelt(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Level& level = scene.level;
  const CellPos way = stepOf(kindOf(level.tile(place)).direction);
  const bool first = level.tile({place.column - way.column, place.row}) != level.tile(place);
  const bool last = level.tile(place + way) != level.tile(place);
  const double travel = scene.clock * toPixels(scene.moment.tuning.belt_speed) * kTicksPerSecond;
  const Canvas::Local mirrored(canvas, {8, 8}, {1.0 * way.column, 1});

  const auto drawLoop = [&](double inset, double radius, Colour colour) {
    const Rect whole = Rect{-8, -8, 16, 16}.grown(-inset);
    if (first || last)
      canvas.roundedRect(whole, radius, colour);
    const double left = first ? 0 : -8;
    canvas.rect({left, whole.top, (last ? 0 : 8) - left, whole.height}, colour);
  };
  if (scene.options.highContrast)
    drawLoop(0, 4, kWhite);
  drawLoop(scene.options.highContrast ? 0.8 : 0, 4, kTread);
  drawLoop(3.2, 2, kFrame);

  // The underside runs back, unless that is where the cat stands.
  const bool hanging = level.frameAt({place.column, place.row + 1}).upsideDown;
  drawTread(canvas, first ? -5 : -8, last ? 5 : 8, -7.6, travel);
  drawTread(canvas, first ? -5 : -8, last ? 5 : 8, 5.6, hanging ? travel : -travel);

  // A long belt has a wheel at each end. A short one needs all its room for arrows.
  const int inward = first ? way.column : -way.column;
  if (first != last && level.tile({place.column + 2 * inward, place.row}) == level.tile(place))
    drawRoller(canvas, travel / 7);
  else
    canvas.stroke({{-1.8, -3}, {1.4, 0}, {-1.8, 3}}, 2, kCream);
}

} // namespace

const ObjectArt kBeltArt = TileArt{drawBelt, drawSolidShape};

void showBeltRide(Effect& effect) {
  effect.add(dust(3, 40, effect.event.value > 0 ? kPi + 0.4 : -0.4, 0.8), {0, 6 * kPixel});
}

} // namespace pcat::view
