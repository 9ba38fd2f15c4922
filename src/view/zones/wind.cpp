// The wind of fans: a pale stream, with streaks that fly along it.
#include "view/canvas/motion.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {
namespace {

constexpr double kStreakSpeed = 120; // px/s
constexpr double kStreakSpacing = 38;

constexpr std::array<Point, 8> kCurl{{{-15, -0.6},
                                      {-8, 0.4},
                                      {-3, 0.4},
                                      {-0.6, -0.7},
                                      {0, -2.6},
                                      {-1.4, -4},
                                      {-3.2, -3.6},
                                      {-3.4, -2.2}}};

/// The canvas is in px from the centre of a cell, with the wind blowing to the right. `along` is
/// how far downwind that centre is in the level, and `lane` tells rows of streaks apart.
void drawStreak(const Scene& scene, double along, int lane, bool lastCell) {
  const double luck = chance(lane, 3);
  const double flown = scene.clock * kStreakSpeed * mix(0.8, 1.2, luck) - along + 8;
  const double x = cycle(flown / kStreakSpacing + luck) * kStreakSpacing - 8;
  if (x >= 8)
    return;
  const bool curled =
      chance(lane, static_cast<std::int64_t>(std::floor(flown / kStreakSpacing + luck))) < 0.25;
  const Point head{x, (lane % 2 == 0 ? -3.6 : 3.6) + wave(along + x, 60, luck)};
  const Colour colour = faded(kWhite, lastCell ? ramp(x, 8, -6) : 0.95);
  const Colour shadow = faded(rgb(0x3a5a8c), colour.alpha / 800.0); // For a pale sky.
  for (const auto& [drop, paint] : {std::pair{0.7, shadow}, std::pair{0.0, colour}}) {
    const Canvas::Local local(scene.canvas, head + Point{0, drop}, {1, lane % 2 == 0 ? 1.0 : -1.0});
    if (curled)
      scene.canvas.stroke(kCurl, 0.2, 0.64, paint);
    else
      scene.canvas.polygon({{-15, 0}, {-1.5, -0.55}, {0, 0}, {-1.5, 0.55}}, paint);
  }
}

void drawWindIn(const Scene& scene, CellPos place, Direction wind) {
  const CellPos step = stepOf(wind);
  const bool lastCell =
      scene.level.wind({place.column + step.column, place.row + step.row}) != wind;
  const auto corner = scene.at(place);
  const Canvas::Local turned(scene.canvas, {8, 8}, {1, 1}, std::atan2(step.row, step.column));
  const Colour stream = faded(rgb(0xe4f8ff), 0.2);
  scene.canvas.quad({-8, -8}, {-8, 8}, {8, 8}, {8, -8}, stream, faded(stream, lastCell ? 0.3 : 1));
  const double along = 16.0 * (place.column * step.column + place.row * step.row);
  const int line = step.row == 0 ? place.row : place.column;
  for (int lane = 0; lane < 2; ++lane)
    drawStreak(scene, along, 2 * line + lane, lastCell);
}

template <typename Visit>
void forEachWindyCell(const Scene& scene, Visit visit) {
  if (scene.level.hasWind())
    scene.forEachCell(1, [&](CellPos place) {
      if (const Direction wind = scene.level.wind(place); wind != Direction::none)
        visit(place, wind);
    });
}

} // namespace

void drawWind(const Scene& scene) {
  forEachWindyCell(scene, [&](CellPos place, Direction wind) { drawWindIn(scene, place, wind); });
}

void drawWindCollision(const Scene& scene) {
  forEachWindyCell(scene, [&](CellPos place, Direction wind) {
    const CellPos step = stepOf(wind);
    const auto corner = scene.at(place);
    const Canvas::Local turned(scene.canvas, {8, 8}, {1, 1}, std::atan2(step.row, step.column));
    scene.canvas.triangle({-3, -3}, {4, 0}, {-3, 3}, rgb(0x7fd0c0));
  });
}

void showGust(Effect& effect) { effect.add(dust(4, 45, 0, kTurn)); }

} // namespace pcat::view
