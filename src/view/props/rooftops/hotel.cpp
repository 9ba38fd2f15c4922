// The Grand Hotel.
#include "view/canvas/symbols.hpp"
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr Colour kStucco = rgb(0xeec3b0);

void drawGuest(Canvas& canvas, double clock, double luck) {
  const Colour shadow = rgb(0xcf9583);
  const double x = 2 * wave(clock, 6, luck * 30);
  canvas.ellipse({x, 39}, {6, 7}, shadow);
  canvas.circle({x, 28.5}, 3.8, shadow);
  canvas.rect({x - 3, luck < 0.07 ? 19.0 : 23.5, 6, 6}, shadow);
  canvas.rect({x - 5.5, 25, 11, 1.2}, shadow);
}

/// The windows that have been cleaned flash in the sun.
void drawHotelWindow(const PropScene& prop, double luck) {
  Canvas& canvas = prop.canvas;
  canvas.rect({-12, 12, 24, 34}, luck < 0.3 ? rgb(0xffdda6) : rgb(0xc79fb8));
  if (luck < 0.14)
    drawGuest(canvas, prop.scene.clock, luck);
  else
    canvas.rect({-0.7, 12, 1.4, 34}, kStucco);
  if (luck > 0.7) {
    canvas.quad({2, 20}, {9, 20}, {-3, 46}, {-10, 46}, faded(kWhite, 0.3));
    drawStar(canvas, {8, 26}, 9 * std::max(wave(prop.scene.clock, 3, luck * 40), 0.0), kWhite, 4);
  }
  for (int stripe = 0; stripe < 5; ++stripe) {
    const double x = stripe - 2.5;
    canvas.quad({x * 5, 8}, {x * 5 + 5, 8}, {x * 6.2 + 6.2, 19}, {x * 6.2, 19},
                stripe % 2 == 0 ? rgb(0xe0939a) : rgb(0xf8dfd0));
  }
  canvas.rect({-14, 46, 28, 2}, darker(kStucco, 0.08));
}

} // namespace

void drawHotelFront(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr double kEaves = 48;
  canvas.polygon({{20, 0}, {prop.width - 20, 0}, {prop.width, kEaves}, {0, kEaves}}, kSlate);
  canvas.gradient({0, kEaves, prop.width, prop.height - kEaves}, kStucco, rgb(0xdca7a6));
  forEachBay(prop, {0, 0, prop.width, kEaves}, {56, kEaves}, [&](int, int) {
    drawRoundArch(canvas, {-11, 15, 22, 33}, kStucco);
    canvas.circle({0, 27}, 6.5, rgb(0xc79fb8));
  });
  forEachBay(prop, {0, kEaves, prop.width, prop.height - kEaves}, {56, 64},
             [&](int column, int row) {
               canvas.rect({-28, 0, 5, 64}, faded(kCream, 0.2));
               drawHotelWindow(prop, chance(column, row, 3));
             });
}

/// Five stars on a frame, which light up one after another.
void drawHotelSign(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, prop.height}, prop.width / 200);
  canvas.curve({-96, -18}, {0, -92}, {96, -18}, 2, 2, kIron);
  const double lightedUpTo = 7 * cycle(prop.scene.clock / 4 + 0.8);
  for (int star = 0; star < 5; ++star) {
    const double x = (star - 2) * 40.0;
    const Point at{x, -55 + x * x / 250};
    drawGirder(canvas, at, {x, 0}, 3, 12, 4, kIron);
    const auto lit = prop.scene.lit();
    if (star < lightedUpTo)
      canvas.glow(at, 30, faded(kCream, 0.55));
    drawStar(canvas, at, 38, rgb(0xd9708f));
    drawStar(canvas, at, 25, star < lightedUpTo ? kCream : rgb(0xe99aa8));
  }
}

/// Hangs each lift in its box from a rail along the top of that box.
void drawRopes(const PropScene& prop) {
  prop.canvas.rect({0, 0, prop.width, 2}, kIron);
  for (const Point lift : liftsIn(prop)) {
    const Point knot = lift - Point{0, 34};
    prop.canvas.stroke({lift - Point{20, 0}, knot, lift + Point{20, 0}}, 0.9, kIron);
    prop.canvas.stroke({knot, {knot.x, std::min(knot.y, 0.0)}}, 1.1, kIron);
    prop.canvas.circle(knot, 2.4, kIron);
  }
}

} // namespace pcat::view::rooftops
