// What stands out at night: a wrecker's crane, the fair and the rookery.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr std::array kBulbColours{rgb(0xffd98a), rgb(0xff9db4), rgb(0x9fe0e8)};

void drawBulb(const PropScene& prop, Point at, int number) {
  const auto lit = prop.scene.lit();
  const bool bright = (number + static_cast<int>(prop.scene.clock * 3)) % 3 != 0;
  const Colour colour = kBulbColours[number % 3];
  prop.canvas.quad(at + Point{0, -2.4}, at + Point{2.4, 0}, at + Point{0, 2.4}, at + Point{-2.4, 0},
                   faded(colour, bright ? 1 : 0.45));
}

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

/// The rim, legs and lights of a wheel. Each lift in its box gets a canopy.
void drawFairWheel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Orbit orbit(prop);
  const auto [hub, radius] = orbit;
  const Colour paint = rgb(0xd9b3d2);
  for (const double side : {-1.0, 1.0})
    drawGirder(canvas, hub, {hub.x + side * radius * 0.7, prop.height}, 3, radius / 7, 10, kSlate);
  canvas.ring(hub, radius, 2.4, paint);
  canvas.ring(hub, radius * 0.72, 1.2, paint);
  const int bulbs = 3 * static_cast<int>(radius / 9);
  for (int bulb = 0; bulb < bulbs; ++bulb)
    drawBulb(prop, hub + toward(bulb * kTurn / bulbs) * radius, bulb);
  for (const Point lift : liftsIn(prop)) {
    if (!orbit.holds(lift))
      continue; // It belongs to the wheel next door.
    for (int bulb = 1; bulb * 16 < radius; ++bulb)
      drawBulb(prop, mix(hub, lift, bulb * 16 / radius), bulb);
    const Canvas::Local car(canvas, lift, 1);
    canvas.stroke({{-15, 0}, {-13, -24}, {13, -24}, {15, 0}}, 0.9, paint);
    canvas.polygon({{-18, -23}, {0, -34}, {18, -23}}, rgb(0xf08a9c));
    canvas.polygon({{-6, -23}, {0, -34}, {6, -23}}, kCream);
  }
  canvas.circle(hub, radius / 9, paint);
}

void drawBigTop(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr int kStripes = 9;
  const Point peak{prop.width / 2, 14};
  const double eaves = prop.width * 0.42;
  const double stripe = prop.width / kStripes;
  for (int i = 0; i < kStripes; ++i) {
    const Colour cloth = i % 2 == 0 ? rgb(0xd9798f) : rgb(0xecd0cf);
    canvas.rect({8 + i * (stripe - 16.0 / kStripes), eaves, stripe - 1, prop.height - eaves},
                darker(cloth, 0.2));
    canvas.polygon({peak, {i * stripe + stripe, eaves}, {i * stripe, eaves}}, cloth);
    canvas.ellipse({(i + 0.5) * stripe, eaves}, {stripe / 2, 6}, cloth);
    drawBulb(prop, {(i + 0.5) * stripe, eaves + 9}, i);
  }
  canvas.stroke({peak, {peak.x, -4}}, 1.2, kSlate);
  canvas.polygon({{peak.x, -4}, {peak.x - 16, 2 * wave(prop.scene.clock, 1.2)}, {peak.x, 4}},
                 kBrass);
}

void drawRookery(const PropScene& prop) {
  drawBough(prop, {prop.width / 2, prop.height}, -kPi / 2, prop.height * 0.34, 5, 1);
}

void drawHarvestMoon(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const Canvas::Local local(canvas, {prop.width / 2, prop.height / 2}, prop.width / 100);
  canvas.circle({}, 50, rgb(0xe9c3a6));
  for (int sea = 0; sea < 7; ++sea)
    canvas.circle(toward(sea * 2.4) * (10 + 4.5 * sea), 4 + 7 * chance(sea), rgb(0xdfb39e));
}

} // namespace pcat::view::rooftops
