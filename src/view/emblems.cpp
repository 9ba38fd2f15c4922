#include "view/emblems.hpp"

#include "view/canvas/motion.hpp"
#include "view/cat/figure.hpp"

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

void drawSittingCat(Canvas& canvas, Point centre, double size, double seconds) {
  Pose pose{.gaze = {0.6 * wave(seconds, 7), 0},
            .eyelids = ramp(cycle(seconds / 3.4), 0.94, 0.96),
            .sitting = 1};
  for (std::size_t joint = 0; joint < pose.tail.size(); ++joint)
    pose.tail[joint] = restingTail(pose, joint, seconds);
  const Canvas::Local local(canvas, centre, size / 16);
  drawCat(canvas, pose, {.rim = kCream});
}

void drawIris(Canvas& canvas, Point centre, double openness) {
  if (openness >= 1)
    return;
  constexpr int kSides = 96;
  const Rect screen = canvas.size().rect();
  const double far = length({std::max(centre.x, screen.width - centre.x),
                             std::max(centre.y, screen.height - centre.y)}) +
                     2;
  const double radius = far * openness * openness;
  const auto edge = [&](int i) {
    // Each ear is a point that rises from the circle, an eighth of a turn from the top.
    const int fromTop = std::abs(i % kSides - kSides * 3 / 4);
    const double ear = std::max(0.0, 1 - std::abs(fromTop - 10) / 7.0);
    return centre + toward(kTurn * i / kSides) * (radius / (1 - 0.33 * ear));
  };
  for (int i = 0; i < kSides; ++i) {
    canvas.quad(edge(i), edge(i + 1), centre + toward(kTurn * (i + 1) / kSides) * (2 * far),
                centre + toward(kTurn * i / kSides) * (2 * far), kInk);
    canvas.fringe(edge(i + 1), edge(i), kInk);
  }
}

} // namespace pcat::view
