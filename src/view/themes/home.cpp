#include "view/themes/home.hpp"

namespace pcat::view {

void drawHomeWindow(Canvas& canvas, Point centre, double radius, Colour frame) {
  const Canvas::Local local(canvas, centre, radius);
  {
    const Canvas::Tint lit(canvas, kWhite);
    canvas.glow({}, 4.2, faded(kHomeLight, 0.6));
    canvas.circle({}, 1, kHomeLight);
    canvas.circle({-0.15, 0.15}, 0.62, lighter(kHomeLight, 0.5));
  }
  canvas.ring({}, 1.05, 0.2, frame);
  canvas.stroke({{-1, 0}, {1, 0}}, 0.11, frame);
  canvas.stroke({{0, -1}, {0, 1}}, 0.11, frame);
}

void drawHome(Canvas& canvas, Point foot, double height, Colour colour) {
  const Canvas::Local local(canvas, foot, height);
  const Colour roof = darker(colour, 0.22);
  const Colour pane = darker(colour, 0.13);
  canvas.rect({0.12, -1, 0.075, 0.3}, pane);
  canvas.rect({0.105, -1.02, 0.105, 0.03}, roof);
  canvas.rect({0.2, -0.34, 0.26, 0.54}, darker(colour, 0.06));
  canvas.polygon({{0.2, -0.47}, {0.51, -0.33}, {0.51, -0.3}, {0.2, -0.3}}, roof);
  canvas.polygon({{-0.25, 0.2}, {-0.25, -0.64}, {0, -0.97}, {0.25, -0.64}, {0.25, 0.2}}, colour);
  canvas.stroke({{-0.32, -0.56}, {0, -0.98}, {0.32, -0.56}}, 0.055, roof);
  for (const Point at : {Point{-0.16, -0.52}, {0.06, -0.52}, {-0.16, -0.27}, {0.31, -0.24}})
    canvas.rect({at.x, at.y, 0.1, 0.14}, pane);
  canvas.roundedRect({0.05, -0.24, 0.12, 0.3}, 0.05, roof);
  drawHomeWindow(canvas, kHomeWindow, kHomeWindowRadius, roof);
}

void drawCushion(Canvas& canvas, Point foot, double width) {
  const Canvas::Local local(canvas, foot, width / 48);
  for (const double side : {-1.0, 1.0}) {
    canvas.line({side * 21, -12}, {side * 25.5, -12.5}, 1, kGold);
    canvas.polygon({{side * 25.5, -13.5}, {side * 28, -6}, {side * 24, -6}}, kGold);
    canvas.circle({side * 25.6, -12.4}, 1.5, darker(kGold, 0.15));
  }
  canvas.roundedRect({-24, -14, 48, 14}, 7, darker(kCoral, 0.28));
  canvas.roundedRect({-24, -16, 48, 10.5}, 5.2, kCoral);
  canvas.curve({-22.5, -8}, {0, -3.6}, {22.5, -8}, 0.9, 0.9, kGold);
  canvas.line({-18, -13.4}, {-10, -13.8}, 1.3, lighter(kCoral, 0.35));
}

} // namespace pcat::view
