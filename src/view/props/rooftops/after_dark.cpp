// What stands out at night: a wrecker's crane, the rookery and the moon.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

/// A bough that forks again `forks` times. Crows roost where the last but one do.
void drawBough(const PropScene& prop, Point from, double angle, double size, int forks,
               int number) {
  const Colour bark = rgb(0x43345f);
  const Point to = from + toward(angle) * size;
  const Point bend =
      mix(from, to, 0.5) + toward(angle + kPi / 2) * (size * 0.3 * (chance(number) - 0.5));
  prop.canvas.curve(from, bend, to, size * (forks + 1) / 26, size * (forks + 0.3) / 34, bark);
  if (forks == 1)
    drawPerchedCrow(prop.canvas, to, bark);
  if (forks > 0)
    for (const int side : {0, 1})
      drawBough(prop, to, angle + (2 * side - 1) * (0.3 + 0.4 * chance(number, side, prop.seed)),
                size * 0.72, forks - 1, 2 * number + side);
}

} // namespace

void drawWreckingCrane(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour paint = rgb(0xcf9a94);
  const Point tip{prop.width * 0.85, 0};
  const Point cab{40, prop.height * 0.6};
  drawGirder(canvas, cab, {cab.x, prop.height}, 36, 36, 6, paint);
  drawGirder(canvas, cab + Point{20, -8}, tip, 26, 6, 14, paint);
  canvas.stroke({cab + Point{-34, -20}, cab + Point{-14, -76}, tip}, 1.2, kSlate);
  canvas.stroke({cab + Point{-14, -76}, cab}, 3, paint);
  canvas.roundedRect({cab.x - 40, cab.y - 34, 76, 38}, 5, paint);
  {
    const auto lit = prop.scene.lit();
    canvas.roundedRect({cab.x + 6, cab.y - 28, 24, 16}, 3, kLamp);
  }
  const Point ball = tip + toward(kPi / 2 + 0.3 * wave(prop.scene.clock, 5)) * (prop.height * 0.3);
  canvas.stroke({tip, ball}, 2, kSlate);
  canvas.circle(ball, 26, kSlate);
  canvas.arc(ball, 19, -1.5, -0.4, 3, lighter(kSlate, 0.4));
}

void drawRookery(const PropScene& prop) {
  drawBough(prop, {prop.width / 2, prop.height}, -kPi / 2, prop.height * 0.34, 5, 1);
}

void drawHarvestMoon(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const Canvas::Local local(canvas, {prop.width / 2, prop.height / 2}, prop.width / 100);
  canvas.ring({}, 53, 8, faded(kLamp, 0.12));
  canvas.circle({}, 50, rgb(0xe9c3a6));
  for (int sea = 0; sea < 7; ++sea)
    canvas.circle(toward(sea * 2.4) * (10 + 4.5 * sea), 4 + 7 * chance(sea), rgb(0xdfb39e));
}

} // namespace pcat::view::rooftops
