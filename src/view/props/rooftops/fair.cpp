// The fair and its rides.
#include "view/canvas/symbols.hpp"
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr Colour kFairPaint = rgb(0xd9b3d2);
constexpr Colour kFairRed = rgb(0xd9698a);
constexpr std::array kBulbColours{rgb(0xffd98a), rgb(0xff9db4), rgb(0x9fe0e8)};

void drawBulb(const PropScene& prop, Point at, int number) {
  const auto lit = prop.scene.lit();
  const bool bright = (number + static_cast<int>(prop.scene.clock * 3)) % 3 != 0;
  const Colour colour = kBulbColours[number % 3];
  prop.canvas.quad(at + Point{0, -2.4}, at + Point{2.4, 0}, at + Point{0, 2.4}, at + Point{-2.4, 0},
                   faded(colour, bright ? 1 : 0.45));
}

/// The rim, legs and lights of a wheel. Each lift on it gets a canopy of so many tiles.
void drawWheel(const PropScene& prop, double carTiles) {
  Canvas& canvas = prop.canvas;
  const Orbit orbit(prop);
  const auto [hub, radius] = orbit;
  for (const double side : {-1.0, 1.0})
    drawGirder(canvas, hub, {hub.x + side * radius * 0.7, prop.height}, 3, radius / 7, 10, kSlate);
  canvas.ring(hub, radius, 2 + radius / 50, kFairPaint);
  canvas.ring(hub, radius * 0.72, 1.2, kFairPaint);
  const int bulbs = 3 * static_cast<int>(radius / 9);
  for (int bulb = 0; bulb < bulbs; ++bulb)
    drawBulb(prop, hub + toward(bulb * kTurn / bulbs) * radius, bulb);
  for (const Point lift : liftsIn(prop)) {
    if (!orbit.holds(lift))
      continue; // It belongs to the wheel next door.
    for (int bulb = 1; bulb * 16 < radius; ++bulb)
      drawBulb(prop, mix(hub, lift, bulb * 16 / radius), bulb);
    const Canvas::Local car(canvas, lift, Point{carTiles / 2, 1});
    canvas.stroke({{-15, 0}, {-13, -24}, {13, -24}, {15, 0}}, 0.9, kFairPaint);
    canvas.polygon({{-18, -23}, {0, -34}, {18, -23}}, rgb(0xf08a9c));
    canvas.polygon({{-6, -23}, {0, -34}, {6, -23}}, kCream);
  }
  canvas.circle(hub, radius / 9, kFairRed);
  drawStar(canvas, hub, radius / 7, kFairPaint);
}

} // namespace

void drawFairWheel(const PropScene& prop) { drawWheel(prop, 2); }

void drawGiantWheel(const PropScene& prop) { drawWheel(prop, 1); }

void drawBigTop(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr int kStripes = 9;
  const Point peak{prop.width / 2, 14};
  const double eaves = prop.width * 0.42;
  const double stripe = prop.width / kStripes;
  const Canvas::Tint lamplit(canvas, rgb(0xd8bcd8));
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

/// A frame that swings each lift in its box as a boat.
void drawSwingboat(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point pivot{prop.width / 2, 24};
  for (const double x : {20.0, prop.width - 20}) {
    const Point foot{x, prop.height};
    drawGirder(canvas, pivot, foot, 5, 14, 12, kSlate);
    for (int bulb = 1; bulb < 10; ++bulb)
      drawBulb(prop, mix(pivot, foot, bulb / 10.0), bulb);
  }
  const auto lit = prop.scene.lit();
  for (const Point lift : liftsIn(prop)) {
    canvas.stroke({lift - Point{16, 0}, pivot, lift + Point{16, 0}}, 1.2, kFairPaint);
    const Canvas::Local boat(canvas, lift, 1);
    canvas.polygon({{-18, 0}, {18, 0}, {15, 10}, {7, 15}, {-7, 15}, {-15, 10}}, kFairRed);
    canvas.curve({-15, 6}, {0, 14}, {15, 6}, 1.6, 1.6, kBrass);
  }
  canvas.circle(pivot, 17, darker(kFairRed, 0.2));
  for (int bulb = 0; bulb < 9; ++bulb)
    drawBulb(prop, pivot + toward(bulb * kTurn / 9) * 17, bulb);
  drawStar(canvas, pivot, 20, kFairPaint);
}

/// A test of strength. Its scale lights up as high as the lift in its box has come.
void drawStrengthTest(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double middle = prop.width / 2;
  canvas.polygon(
      {{middle - 8, 24}, {middle + 8, 24}, {middle + 15, prop.height}, {middle - 15, prop.height}},
      kSlate);
  drawRoundArch(canvas, {middle - 11, 4, 22, 22}, kBrass);
  canvas.line({middle - 14, 26}, {middle + 14, 26}, 3.4, kBrass);
  const std::vector<Point> lifts = liftsIn(prop);
  const double score = lifts.empty() ? prop.height : lifts.front().y;
  const auto lit = prop.scene.lit();
  for (int mark = 3; (mark + 1) * 12 < prop.height; ++mark)
    canvas.rect({middle - 5, mark * 12.0, 10, 7},
                faded(kBulbColours[mark % 3], mark * 12 > score ? 0.85 : 0.2));
}

/// Flags and lights, strung between poles at both ends of its box.
void drawFairFlags(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr double kSag = 26;
  for (const double x : {0.0, prop.width})
    canvas.rect({x - 1, 0, 2, prop.height}, kIron);
  canvas.curve({}, {prop.width / 2, 2 * kSag}, {prop.width, 0}, 0.7, 0.7, kSlate);
  for (int flag = 1; flag * 12 + 6 < prop.width; ++flag) {
    const double share = flag * 12 / prop.width;
    const Point at{flag * 12.0, 4 * kSag * share * (1 - share)};
    if (flag % 2 == 0) {
      drawBulb(prop, at, flag / 2);
    } else {
      // They are square, so that nobody takes them for spikes.
      const Point drop{1.5 * wave(prop.scene.clock, 1.4, share * 3), 9};
      const Point half{3.5, 0};
      canvas.quad(at - half, at + half, at + half + drop, at - half + drop, kBulbColours[flag % 3]);
    }
  }
}

} // namespace pcat::view::rooftops
