// Comets to ride on. A level builds the head from ground, and these give it a face and a blaze.
#include "view/props/moon/moon_props.hpp"

namespace pcat::view::moon_props {
namespace {

constexpr Colour kIce = rgb(0xd8f8ff);

/// How far the centre of the head is from the prop's edges, in px.
constexpr double kMargin = 88;

void drawBlaze(const PropScene& prop, Point head, Point end) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const double clock = prop.scene.clock;
  for (const double fan : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
    const Point root = head + Point{0, 30 * fan};
    const Point tip = end + Point{40 * std::abs(fan), 56 * fan + 4 * wave(clock, 3, fan * 0.7)};
    canvas.quad(root - Point{0, 20}, root + Point{0, 20}, tip + Point{0, 9}, tip - Point{0, 9},
                faded(kIce, 0.5), faded(kIce, 0));
  }
  for (int spark = 0; spark < 12; ++spark) {
    const double gone = cycle(clock / 3 + chance(spark, prop.seed));
    const Point aside{0, 110 * chance(spark, 1) - 55};
    drawStar(canvas, mix(head, end, gone) + aside, 9 * (1 - gone), faded(kWhite, 0.8), 4);
  }
  canvas.glow(head, kMargin + 20, kIce);
}

} // namespace

void drawFallingComet(const PropScene& prop) {
  drawBlaze(prop, {prop.width - kMargin, prop.height - kMargin}, {0, kMargin / 2});
}

void drawRisingComet(const PropScene& prop) {
  drawBlaze(prop, {prop.width - kMargin, kMargin}, {0, prop.height - kMargin});
}

/// It looks the way that it flies, and blinks now and then.
void drawCometFace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const bool blinking = cycle(prop.scene.clock / 4 + chance(prop.seed)) < 0.04;
  for (const double x : {-14.0, 44.0}) {
    canvas.ellipse({x, -10}, {16, blinking ? 3.0 : 20.0}, kIce);
    if (!blinking)
      canvas.circle({x + 6, -8}, 9, kInk);
  }
  canvas.ellipse({-40, 24}, {14, 8}, faded(kCoral, 0.6));
  canvas.ellipse({68, 24}, {12, 8}, faded(kCoral, 0.6));
  canvas.curve({-6, 28}, {16, 52}, {38, 28}, 6, 6, kIce);
}

} // namespace pcat::view::moon_props
