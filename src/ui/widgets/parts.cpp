#include "ui/widgets/parts.hpp"

#include "text/translate.hpp"
#include "view/canvas/motion.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

using Local = view::Canvas::Local;

constexpr int kMostFishShown = 5;
constexpr double kFishPitch = 1.15;

void drawEar(view::Canvas& canvas, Point base, double side) {
  const Local ear{canvas, base, {side, 1}};
  canvas.polygon({{-40, 12}, {22, -44}, {36, -38}, {46, 12}}, kCream);
  canvas.circle({28, -37}, 8.2, kCream);
  canvas.polygon({{-8, 2}, {23, -27}, {26, -26}, {31, 2}}, view::rgb(0xffb3b0));
}

void drawFishBones(view::Canvas& canvas, Point centre, double size, Colour colour) {
  const Local bones{canvas, centre, size / 20};
  canvas.line({-7, 0}, {4, 0}, 1.4, colour);
  canvas.line({-3, -3}, {-3, 3}, 1.4, colour);
  canvas.line({0.4, -4}, {0.4, 4}, 1.4, colour);
  canvas.polygon({{3.5, -4.5}, {7, -3}, {9.5, 0}, {7, 3}, {3.5, 4.5}}, colour);
  canvas.polygon({{-9.5, -4}, {-5.5, 0}, {-9.5, 4}}, colour);
}

} // namespace

void drawShade(const Painter& painter) {
  painter.canvas.rect(painter.screen, view::faded(kInk, 0.45));
}

void drawCard(const Painter& painter, const Rect& rect, double radius) {
  // Only the rim of the shadow shows, and filled pixels are what a frame costs.
  painter.canvas.roundedFrame(rect.moved({0, 6}), radius, 9, view::faded(kInk, 0.3));
  painter.canvas.roundedRect(rect, radius, kCream);
  painter.noteSurface(rect);
}

void drawCatCard(const Painter& painter, const Rect& rect, std::string_view heading) {
  drawEar(painter.canvas, {rect.left + 74, rect.top}, -1);
  drawEar(painter.canvas, {rect.right() - 74, rect.top}, 1);
  drawCard(painter, rect);

  const view::TextStyle style{.size = 34, .colour = kInk, .align = Align::centre};
  const Point middle{rect.centre().x, rect.top + 44};
  const double half = painter.label(heading, middle, rect.width - 150, style) / 2;
  for (const double side : {-1.0, 1.0})
    for (const double fan : {-1.0, 0.0, 1.0})
      painter.canvas.line(middle + Point{side * (half + 16), fan * 6},
                          middle + Point{side * (half + 46 - 4 * fan * fan), fan * 13}, 2.5,
                          view::darker(kSand, 0.15));
}

void drawPill(const Painter& painter, const Rect& rect) {
  painter.canvas.roundedRect(rect, std::min(rect.height / 2, 22.0), view::faded(kInk, 0.82));
  painter.noteSurface(rect);
}

void drawMedal(const Painter& painter, Point centre, double size, game::Medal medal) {
  constexpr std::array kMetals{kSand, view::rgb(0xd98a54), view::rgb(0xc3ccdb), kGold};
  const int stars = static_cast<int>(medal);
  view::Canvas& canvas = painter.canvas;
  const Local local{canvas, centre, size / 20};
  canvas.polygon({{-7, 3}, {-1, 6}, {-4, 14.5}, {-9.5, 11.5}}, kCoral);
  canvas.polygon({{7, 3}, {1, 6}, {4, 14.5}, {9.5, 11.5}}, kCoral);
  canvas.circle({}, 10, view::darker(kMetals[stars], 0.25));
  canvas.circle({}, 8.6, kMetals[stars]);
  for (int star = 0; star < stars; ++star) {
    const Point offset =
        view::toward(view::kTurn * star / stars - (stars == 3 ? view::kPi / 2 : 0));
    view::drawStar(canvas, offset * (stars > 1 ? 4 : 0), stars > 1 ? 7 : 11,
                   view::darker(kMetals[stars], 0.7));
  }
}

void drawDeathlessBadge(const Painter& painter, Point centre, double size) {
  view::Canvas& canvas = painter.canvas;
  const Local local{canvas, centre, size / 20};
  for (int petal = 0; petal < 10; ++petal)
    canvas.circle(view::toward(view::kTurn * petal / 10) * 7.6, 2.9, kTeal);
  canvas.circle({}, 8, kTeal);
  view::drawPaw(canvas, {}, 12, kCream);
}

double popScale(double seconds) { return 1 + 0.8 * view::ringing(seconds * 0.6); }

std::string fractionText(int part, int all) {
  return text::tr("{part} / {all}", {{"part", part}, {"all", all}});
}

double fishRowWidth(double size, int all) {
  const auto digits = static_cast<double>(std::to_string(all).size());
  return size * (all > kMostFishShown ? 2.1 + digits * 0.85 : all * kFishPitch);
}

void drawFishRow(const Painter& painter, Point left, double size, int caught, int all, Colour ink,
                 double swell) {
  const Point first = left + Point{size * kFishPitch / 2, 0};
  if (all > kMostFishShown) {
    view::drawFish(painter.canvas, first, size * swell);
    painter.text(fractionText(caught, all), left + Point{size * 1.25, 0},
                 {.size = size * 0.66, .colour = ink});
    return;
  }
  for (int fish = 0; fish < all; ++fish) {
    const Point centre = first + Point{fish * size * kFishPitch, 0};
    if (fish < caught)
      view::drawFish(painter.canvas, centre, fish + 1 == caught ? size * swell : size);
    else
      drawFishBones(painter.canvas, centre, size, view::mix(kMuted, kSand, 0.45));
  }
}

void drawTick(const Painter& painter, Point centre, double size, Colour colour) {
  const Local local{painter.canvas, centre, size / 20};
  painter.canvas.line({-8, 1}, {-3, 6}, 4, colour);
  painter.canvas.line({-3, 6}, {8, -6}, 4, colour);
}

void drawCross(const Painter& painter, Point centre, double size, Colour colour) {
  const Local local{painter.canvas, centre, size / 20};
  painter.canvas.line({-7, -7}, {7, 7}, 4, colour);
  painter.canvas.line({-7, 7}, {7, -7}, 4, colour);
}

void drawLock(const Painter& painter, Point centre, double size, Colour colour) {
  const Local local{painter.canvas, centre, size / 20};
  painter.canvas.roundedFrame({-6, -10, 12, 18}, 6, 2.6, colour);
  painter.canvas.roundedRect({-8.5, -2, 17, 13}, 3, colour);
}

void drawChevron(const Painter& painter, Point centre, double size, int direction, Colour colour) {
  const Local local{painter.canvas, centre, {direction * size / 20, size / 20}};
  painter.canvas.line({-4, -8}, {4, 0}, 4, colour);
  painter.canvas.line({-4, 8}, {4, 0}, 4, colour);
}

} // namespace pcat::ui
