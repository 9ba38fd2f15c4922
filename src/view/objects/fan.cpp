// A fan in a box, with a grille and two ribbons on the side that it blows from.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kHousing = rgb(0x6fc7bd);

void drawRibbon(const Scene& scene, double y, double phase, Colour colour) {
  std::array<Point, 5> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double along = static_cast<double>(i) / 4;
    points[i] = {8 + 10 * along, y + 1.6 * along * wave(scene.clock, 0.26, phase - along)};
  }
  scene.canvas.stroke(points, 1.5, 0.8, colour);
}

/// It is drawn blowing to the right, and then turned.
void drawFan(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const CellPos way = stepOf(kindOf(scene.level.tile(place)).direction);
  const Colour rim = scene.options.highContrast ? kWhite : darker(kHousing, 0.72);
  const Canvas::Local turned(canvas, {8, 8}, {1, 1}, std::atan2(way.row, way.column));
  if (scene.level.wind(place + way) != Direction::none) {
    drawRibbon(scene, -4, phaseOf(place), kCoral);
    drawRibbon(scene, 4, phaseOf(place) + 0.4, kCream);
  }
  canvas.roundedRect({-8, -8, 16, 16}, 2.5, rim);
  canvas.roundedRect({-7.2, -7.2, 14, 14.4}, 1.8, kHousing);
  canvas.rect({4.4, -8, 3.6, 16}, rim);
  for (int slat = 0; slat < 4; ++slat)
    canvas.rect({5.2, -7.2 + 3.8 * slat, 2.8, 3}, scene.options.highContrast ? kInk : kCream);

  const Point hub{-1.4, 0};
  canvas.circle(hub, 5.4, darker(kHousing, 0.8));
  for (int blade = 0; blade < 3; ++blade) {
    const double angle = scene.clock * 13 + kTurn * (blade / 3.0 + phaseOf(place));
    canvas.ellipse(hub + toward(angle) * 2.7, {2.4, 1.5}, kCream, angle + 0.45);
  }
  canvas.circle(hub, 1.2, kCoral);
}

} // namespace

const ObjectArt kFanArt = TileArt{drawFan, drawSolidShape};

} // namespace pcat::view
