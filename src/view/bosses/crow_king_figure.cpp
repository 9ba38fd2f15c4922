#include "view/bosses/crow_king_figure.hpp"

#include "view/canvas/motion.hpp"

namespace pcat::view::crow_king {
namespace {

constexpr Colour kSheen = rgb(0x4d4690);
constexpr Colour kHorn = rgb(0xffa53d);

/// A fan of long feathers from the shoulder, which closes as the wing folds.
void drawWing(Canvas& canvas, Point shoulder, double lift, Colour colour) {
  const double open = std::abs(lift);
  const double reach = 21 + 15 * open;
  for (int feather = 4; feather >= 0; --feather) {
    const double angle = kPi - 0.25 + lift * 1.65 - feather * (0.07 + 0.2 * lift);
    const double size = reach * (1 - 0.08 * feather) / 2;
    canvas.ellipse(shoulder + toward(angle) * size, {size, 4.2},
                   feather % 2 == 0 ? colour : darker(colour, 0.3), angle);
  }
}

void drawEye(Canvas& canvas, Point at, double radius, Point gaze, Colour white) {
  canvas.circle(at, radius, white);
  canvas.circle(at + gaze * (radius * 0.4), radius * 0.52, kCoral);
  canvas.circle(at + gaze * (radius * 0.46), radius * 0.3, kInk);
}

void drawBeak(Canvas& canvas, Point hinge, double open) {
  {
    const Canvas::Local jaw(canvas, hinge, {1, 1}, 0.55 * open);
    canvas.polygon({{-1, -0.5}, {13, 0}, {6, 3}, {-1, 3.6}}, darker(kHorn, 0.22));
  }
  const Canvas::Local bill(canvas, hinge, {1, 1}, -0.22 * open);
  canvas.polygon({{-1, -4.4}, {7, -4.2}, {13, -2}, {17, 2}, {11, 0.6}, {-1, 0.6}}, kHorn);
  canvas.ellipse({3.5, -2.4}, {1.3, 0.6}, darker(kHorn, 0.5));
}

void drawHead(Canvas& canvas, const Pose& pose) {
  for (int tuft = 0; tuft < 5; ++tuft) { // His ermine ruff.
    const Point at = toward(0.75 + tuft * 0.56) * 9.5;
    canvas.circle(at, 4.6, kCream);
    canvas.ellipse(at * 1.2, {0.6, 1.1}, kInk);
  }
  canvas.circle({}, 10, kPlumage);
  canvas.arc({}, 8.4, -2.9, -1.5, 1.2, kSheen);
  drawBeak(canvas, {7.5, 2}, pose.beak);
  drawEye(canvas, {2.6, -1.8}, 4, pose.gaze, rgb(0xffefb8));
  canvas.line({-2, -5.6 - 1.6 * pose.anger}, {7, -5.6 + 2.2 * pose.anger}, 2.8, kInk);
  if (pose.crowned)
    drawCrown(canvas, {-1.5, -8}, -0.2);
}

} // namespace

void drawCrown(Canvas& canvas, Point at, double angle) {
  const Canvas::Local local(canvas, at, {1, 1}, angle);
  for (const double side : {-1.0, 0.0, 1.0})
    canvas.polygon(
        {{side * 4.4 - 3, -1}, {side * 9, side == 0 ? -13.0 : -11}, {side * 4.4 + 3, -1}}, kGold);
  canvas.roundedRect({-7.6, -3.2, 15.2, 3.8}, 1.2, darker(kGold, 0.16));
  canvas.circle({0, -3.4}, 1.8, kCoral);
}

void drawKing(Canvas& canvas, const Pose& pose) {
  canvas.glow({2, -4}, 44, faded(kCream, 0.4)); // He is as dark as the roofs.
  drawWing(canvas, {3, -5}, pose.wings * 0.85, darker(kPlumage, 0.4));
  for (const double angle : {-0.45, -0.15, 0.15})
    canvas.ellipse(Point{-9, 2} - toward(angle) * 11, {11, 3}, kPlumage, angle);
  for (const double x : {-3.0, 4.0})
    canvas.stroke({{x, 6}, {x - 1, 11.4}, {x + 4, 11.6}}, 1.5, kHorn);
  canvas.ellipse({0, -1}, {15, pose.diving ? 8.5 : 11}, kPlumage, pose.diving ? 0 : -0.3);
  canvas.ellipse({5, 1.5}, {7, 5.5}, mix(kPlumage, kSheen, 0.45), -0.6);
  drawWing(canvas, {0, -4}, pose.wings, kSheen);
  const Canvas::Local neck(canvas, pose.diving ? Point{8, -1} : Point{7, -12}, 1);
  drawHead(canvas, pose);
}

void drawPluckedKing(Canvas& canvas, Point gaze, double clock) {
  constexpr Colour kSkin = rgb(0xf7b3ae);
  for (const double x : {-2.0, 2.5})
    canvas.stroke({{x, 6}, {x, 11.5}, {x + 3, 11.6}}, 1, kHorn);
  const Canvas::Local shiver(canvas, {0.4 * wave(clock, 0.12), 0}, 1);
  canvas.ellipse({-8, -1}, {5, 1.5}, kPlumage, 0.8); // The one that he has left.
  canvas.ellipse({0, 3}, {6.5, 5.2}, kSkin);
  canvas.line({2, 0}, {3.5, -8}, 2.6, kSkin);
  canvas.line({-1, 1.5}, {3.5, 4.5}, 2, darker(kSkin, 0.15));
  canvas.circle({4, -10}, 5, kSkin);
  canvas.polygon({{8, -11.4}, {17, -7.5}, {8, -7.4}}, kHorn);
  canvas.circle({3.4, -7.4}, 1.5, faded(kCoral, 0.6));
  drawEye(canvas, {5, -11}, 2.8, gaze, kWhite);
}

void drawQuill(Canvas& canvas, Point at, double angle) {
  const Canvas::Local local(canvas, at, {1, 1}, angle);
  canvas.ellipse({-7, 0}, {10, 3.9}, kCream);
  canvas.ellipse({-7, 0}, {9, 3}, kPlumage);
  canvas.polygon({{6, 0}, {-2, 2.4}, {-2, -2.4}}, kCoral);
  canvas.stroke({{-2, 0}, {-15, 0}}, 0.7, kCream);
}

} // namespace pcat::view::crow_king
