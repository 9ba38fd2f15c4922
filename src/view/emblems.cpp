#include "view/emblems.hpp"

#include "view/canvas/motion.hpp"
#include "view/cat/coats.hpp"

namespace pcat::view {

void drawSittingCat(Canvas& canvas, Point centre, double size, double seconds, int coat) {
  const Canvas::Local local(canvas, centre, size / 16);
  Coat worn = kCoats.at(coat);
  worn.rim = worn.outline.alpha > 0 ? worn.outline : kCream;
  drawCat(canvas, sittingPose(seconds), worn);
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
