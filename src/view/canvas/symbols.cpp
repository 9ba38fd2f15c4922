#include "view/canvas/symbols.hpp"

#include <array>
#include <vector>

namespace pcat::view {

void drawFish(Canvas& canvas, Point centre, double size, Colour colour) {
  const Canvas::Local local(canvas, centre, {size / 14, size / 14}, 0, colour.alpha / 255.0);
  colour.alpha = 255;
  const Colour fin = mix(colour, rgb(0xc2401f), 0.35 * (colour.red - colour.blue) / 200);
  canvas.polygon({{-3, 0}, {-7, -3.8}, {-6, 0}, {-7, 3.8}}, fin);
  canvas.polygon({{-1.5, -2.8}, {-1.2, -5.2}, {3, -3.2}}, fin);
  canvas.ellipse({1.5, 0}, {5.5, 3.7}, colour);
  canvas.ellipse({1.7, 1.9}, {3.6, 1.4}, lighter(colour, 0.5));
  canvas.polygon({{1.5, -0.2}, {-1.4, -0.9}, {-1, 1.4}}, fin);
  canvas.circle({4.2, -0.9}, 0.85, kInk);
}

void drawPaw(Canvas& canvas, Point centre, double size, Colour colour) {
  const Canvas::Local local(canvas, centre, size / 12);
  canvas.ellipse({0, 2.4}, {3.4, 2.7}, colour);
  for (const double side : {-1.0, 1.0}) {
    canvas.ellipse({side * 1.7, -3.1}, {1.4, 1.9}, colour, side * 0.15);
    canvas.ellipse({side * 4.6, -0.7}, {1.3, 1.7}, colour, side * 0.5);
  }
}

void drawStar(Canvas& canvas, Point centre, double size, Colour colour, int points) {
  const double waist = points > 4 ? 0.5 : 0.32;
  std::vector<Point> outline(2 * static_cast<std::size_t>(points));
  for (int i = 0; i < 2 * points; ++i)
    outline[i] =
        centre + toward(kPi * i / points - kPi / 2) * (size / 2 * (i % 2 == 0 ? 1 : waist));
  canvas.polygon(outline, colour);
}

void drawHeart(Canvas& canvas, Point centre, double size, Colour colour) {
  // Two half circles on the upper sides of a square that stands on its corner.
  constexpr int kLobe = 9;
  std::array<Point, 2 * kLobe> outline{Point{0, 0.46}};
  for (int i = 0; i < kLobe; ++i) {
    const Point edge = Point{-0.21, -0.17} + toward(kPi * (0.75 + 1.0 * i / (kLobe - 1))) * 0.297;
    outline[1 + i] = edge;
    outline[2 * kLobe - 1 - i] = {-edge.x, edge.y};
  }
  const Canvas::Local local(canvas, centre, size);
  canvas.polygon(outline, colour);
}

} // namespace pcat::view
