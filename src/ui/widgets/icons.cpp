// Each icon is drawn from -10 to 10 both ways.
#include "ui/widgets/icons.hpp"

#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using view::Canvas;
using view::kPi;
using view::kTurn;
using view::toward;

constexpr double kPen = 2.6;

void paw(Canvas& canvas, Colour ink) { view::drawPaw(canvas, {}, 20, ink); }
void heart(Canvas& canvas, Colour ink) { view::drawHeart(canvas, {}, 19, ink); }
void star(Canvas& canvas, Colour ink) { view::drawStar(canvas, {0, 0.5}, 21, ink); }
void play(Canvas& canvas, Colour ink) { canvas.polygon({{-6, -9}, {9, 0}, {-6, 9}}, ink); }

void levels(Canvas& canvas, Colour ink) {
  for (const double x : {-9.0, 1.0})
    for (const double y : {-9.0, 1.0})
      canvas.roundedRect({x, y, 8, 8}, 2.2, ink);
}

void endless(Canvas& canvas, Colour ink) {
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local half{canvas, {}, {side, 1}};
    canvas.arc({5.6, 0}, 4, -kPi * 0.75, kPi * 0.75, kPen, ink);
    canvas.line({-2.8, -2.8}, {2.8, 2.8}, kPen, ink);
  }
}

void pencil(Canvas& canvas, Colour ink) {
  const Canvas::Local slant{canvas, {}, {1, 1}, kPi / 4};
  canvas.roundedRect({-3.2, -11.5, 6.4, 4}, 1.5, ink);
  canvas.polygon({{-3.2, -6}, {3.2, -6}, {3.2, 6}, {0, 12}, {-3.2, 6}}, ink);
}

void film(Canvas& canvas, Colour ink) {
  canvas.roundedRect({-10, -6.5, 14, 13}, 3, ink);
  canvas.polygon({{3, 0}, {10, -5.5}, {10, 5.5}}, ink);
}

void gear(Canvas& canvas, Colour ink) {
  canvas.ring({}, 5.2, 4, ink);
  for (int tooth = 0; tooth < 8; ++tooth)
    canvas.stroke({toward(tooth * kTurn / 8) * 6, toward(tooth * kTurn / 8) * 9.8}, 3.8, ink);
}

void power(Canvas& canvas, Colour ink) {
  canvas.arc({0, 1}, 7.5, -0.85, kPi + 0.85, kPen, ink);
  canvas.line({0, -8.5}, {0, 0}, kPen, ink);
}

void flag(Canvas& canvas, Colour ink) {
  canvas.line({-6, -8.5}, {-6, 9}, kPen, ink);
  canvas.polygon({{-6, -9}, {9.5, -3.5}, {-6, 2}}, ink);
}

void again(Canvas& canvas, Colour ink) {
  canvas.arc({0, 1}, 7.5, -kPi / 2, kPi + 0.3, kPen, ink);
  canvas.polygon({{1, -11.5}, {1, -1.5}, {-6, -6.5}}, ink);
}

void bulb(Canvas& canvas, Colour ink) {
  canvas.circle({0, -3.5}, 6.8, ink);
  canvas.polygon({{-5, 0}, {5, 0}, {3, 6}, {-3, 6}}, ink);
  canvas.line({-2, 8.8}, {2, 8.8}, kPen, ink);
}

void skip(Canvas& canvas, Colour ink) {
  canvas.polygon({{-8, -8}, {5, 0}, {-8, 8}}, ink);
  canvas.line({7, -7}, {7, 7}, kPen, ink);
}

void home(Canvas& canvas, Colour ink) {
  canvas.polygon({{0, -10}, {11, 1}, {-11, 1}}, ink);
  for (const double x : {-7.0, 2.0})
    canvas.roundedRect({x, -1, 5, 10}, 1, ink);
}

void stopwatch(Canvas& canvas, Colour ink) {
  canvas.ring({0, 1.5}, 7.5, kPen, ink);
  canvas.line({-2.5, -9.5}, {2.5, -9.5}, kPen, ink);
  canvas.line({0, 1.5}, {2.6, -1.8}, 2.2, ink);
}

void dart(Canvas& canvas, Colour ink) {
  canvas.polygon({{-10.5, -1}, {10, -9.5}, {-4, 2.5}}, ink);
  canvas.polygon({{10, -9.5}, {5, 8.5}, {-2, 3.8}}, ink);
  canvas.polygon({{-2.4, 5.4}, {0.4, 7.2}, {-2.4, 10.5}}, ink);
}

void board(Canvas& canvas, Colour ink) {
  canvas.roundedFrame({-8, -7.5, 16, 17.5}, 2.5, kPen, ink);
  canvas.roundedRect({-4, -10, 8, 6}, 1.5, ink);
}

void disk(Canvas& canvas, Colour ink) {
  canvas.roundedFrame({-9, -9, 18, 18}, 3, kPen, ink);
  canvas.roundedRect({-4.5, -9, 9, 6.5}, 1, ink);
  canvas.circle({0, 2.8}, 2.6, ink);
}

void bin(Canvas& canvas, Colour ink) {
  canvas.line({-8, -6}, {8, -6}, kPen, ink);
  canvas.line({-2.5, -9}, {2.5, -9}, kPen, ink);
  canvas.polygon({{-6.5, -3}, {6.5, -3}, {5, 10}, {-5, 10}}, ink);
}

void arrowRight(Canvas& canvas, Colour ink) {
  canvas.line({-8, 0}, {3, 0}, 3.4, ink);
  canvas.polygon({{1, -8}, {10, 0}, {1, 8}}, ink);
}

void arrowLeft(Canvas& canvas, Colour ink) {
  const Canvas::Local mirrored{canvas, {}, {-1, 1}};
  arrowRight(canvas, ink);
}

/// In the order of `game::Icon`.
constexpr std::array kIcons{paw,  play,  levels, endless, pencil,    film,       heart, gear,
                            star, power, flag,   again,   bulb,      skip,       home,  stopwatch,
                            dart, board, disk,   bin,     arrowLeft, arrowRight, paw};
static_assert(kIcons.size() == static_cast<std::size_t>(game::Icon::paw) + 1);

} // namespace

void drawMenuIcon(Canvas& canvas, game::Icon icon, Point centre, double size, Colour colour) {
  const Canvas::Local local{canvas, centre, size / 20};
  kIcons[static_cast<int>(icon)](canvas, colour);
}

} // namespace pcat::ui
