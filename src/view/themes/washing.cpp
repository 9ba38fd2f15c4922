#include "view/themes/washing.hpp"

#include "view/canvas/motion.hpp"

namespace pcat::view {

void drawGarment(Canvas& canvas, double luck, Colour cloth, Colour trim) {
  if (luck < 0.35) { // A shirt.
    canvas.polygon({{-7, 0}, {7, 0}, {14, 6}, {10, 11}, {-10, 11}, {-14, 6}}, cloth);
    canvas.rect({-7, 6, 14, 16}, cloth);
    canvas.triangle({-3.5, 0}, {3.5, 0}, {0, 4}, trim);
    canvas.rect({-7, 13, 14, 2.5}, trim);
  } else if (luck < 0.6) { // A towel.
    canvas.polygon({{-9, 0}, {9, 0}, {9.5, 26}, {-8.5, 26}}, cloth);
    for (const double y : {18.0, 21.5})
      canvas.rect({-8.6, y, 18, 1.8}, trim);
  } else if (luck < 0.8) { // Trousers.
    for (const double side : {-1.0, 1.0})
      canvas.polygon({{-side, 0}, {7 * side, 0}, {9.5 * side, 27}, {2.5 * side, 27}}, cloth);
    canvas.rect({-7, 0, 14, 2.5}, trim);
  } else { // Socks.
    for (const double x : {-6.0, 4.0}) {
      canvas.rect({x - 2.5, 0, 5, 13}, cloth);
      canvas.line({x, 13}, {x + 4, 15.5}, 5, cloth);
      canvas.rect({x - 2.5, 1.5, 5, 2}, trim);
    }
  }
}

void drawWashingLine(Canvas& canvas, const WashingLine& line, double clock) {
  const double span = line.to.x - line.from.x;
  const double sag = span / 12;
  const double size = line.spacing / 32;
  const Colour cord = mix(kInk, line.haze, 0.3 + 0.7 * line.share);
  canvas.curve(line.from, mix(line.from, line.to, 0.5) + Point{0, 2 * sag}, line.to, 0.6 * size,
               0.6 * size, cord);
  const int gaps = static_cast<int>(span / line.spacing);
  for (int item = 1; item < gaps; ++item) {
    const double along = 1.0 * item / gaps;
    const Point at = mix(line.from, line.to, along) + Point{0, 4 * sag * along * (1 - along)};
    const double slope = (line.to.y - line.from.y + 4 * sag * (1 - 2 * along)) / span;
    const double sway = 0.05 * wave(clock, 3.4, chance(line.seed, item));
    const Canvas::Local hung(canvas, at, {size, size}, slope + sway);
    const Colour cloth = mix(dyeOf(chance(line.seed, item, 1)), line.haze, line.share);
    drawGarment(canvas, chance(line.seed, item, 2), cloth, lighter(cloth, 0.45));
    for (const double x : {-6.5, 4.0})
      canvas.rect({x, -2, 1.4, 4.5}, cord);
  }
}

void drawSoapBubble(Canvas& canvas, Point centre, double radius, double opacity) {
  canvas.circle(centre, radius, faded(kWhite, 0.3 * opacity));
  canvas.arc(centre, radius * 0.72, -2.8, -1.6, radius * 0.2, faded(kWhite, opacity));
}

void drawSudsHeap(Canvas& canvas, const Rect& box, std::int64_t seed, Colour lit, Colour shade) {
  const int lobes = std::clamp(static_cast<int>(2 * box.width / box.height) + 1, 3, 24);
  for (const bool inFront : {false, true}) {
    for (int lobe = 0; lobe < lobes; ++lobe) {
      const double along = (lobe + 0.5) / lobes;
      const double radius = box.height * (inFront ? 0.3 : 0.36) *
                            (0.6 + 0.5 * std::sin(along * kPi) + 0.3 * chance(seed, lobe));
      const double x = box.left + box.width * along + (inFront ? -0.2 : 0.15) * radius;
      canvas.circle({x, box.bottom() - radius * (inFront ? 0.6 : 1.1)}, radius,
                    inFront ? lit : shade);
    }
  }
}

} // namespace pcat::view
