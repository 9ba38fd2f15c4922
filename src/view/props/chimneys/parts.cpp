#include "view/props/chimneys/parts.hpp"

namespace pcat::view::chimneys {

Canvas::Local fitted(const PropScene& prop, Point size) {
  return {prop.canvas, {}, Point{prop.width / size.x, prop.height / size.y}};
}

void forEachBay(const PropScene& prop, double width,
                const std::function<void(int, double)>& visit) {
  const int bays = std::max(static_cast<int>(std::lround(prop.width / width)), 1);
  const double margin = 2 * width * prop.scene.projection.scale();
  for (int bay = 0; bay < bays; ++bay) {
    const double x = prop.width * (bay + 0.5) / bays;
    const double onScreen = prop.canvas.toScreen({x, 0}).x;
    if (onScreen > -margin && onScreen < prop.canvas.size().width + margin)
      visit(bay, x);
  }
}

void drawArch(Canvas& canvas, const Rect& rect, Colour colour) {
  const double radius = rect.width / 2;
  const double rise = std::min(radius, rect.height / 2);
  canvas.ellipse({rect.left + radius, rect.top + rise}, {radius, rise}, colour);
  canvas.rect({rect.left, rect.top + rise, rect.width, rect.height - rise}, colour);
}

void drawWindow(Canvas& canvas, const Rect& rect, Colour glass, Colour frame) {
  drawArch(canvas, rect.grown(1.5), frame);
  drawArch(canvas, rect, glass);
  canvas.rect({rect.centre().x - 0.6, rect.top, 1.2, rect.height}, frame);
  for (const double share : {0.38, 0.69})
    canvas.rect({rect.left, rect.top + rect.height * share, rect.width, 1.2}, frame);
}

void drawWheel(Canvas& canvas, Point hub, double radius, double angle, Colour colour) {
  for (int spoke = 0; spoke < 4; ++spoke) {
    const Point reach = toward(angle + spoke * kPi / 4) * radius * 0.92;
    canvas.stroke({hub - reach, hub + reach}, radius * 0.09, colour);
  }
  canvas.ring(hub, radius * 0.92, radius * 0.16, colour);
  canvas.circle(hub, radius * 0.2, colour);
}

void drawLattice(Canvas& canvas, Point from, Point to, double depth, Colour colour) {
  const double span = length(to - from);
  const Point side = Point{from.y - to.y, to.x - from.x} * (depth / 2 / span);
  const int bars = std::max(static_cast<int>(span / depth), 1);
  canvas.setSmoothing(false);
  for (int bar = 0; bar < bars; ++bar) {
    const Point lean = bar % 2 == 0 ? side : side * -1;
    canvas.stroke(
        {mix(from, to, 1.0 * bar / bars) + lean, mix(from, to, (bar + 1.0) / bars) - lean}, 1.2,
        colour);
  }
  canvas.setSmoothing(true);
  canvas.stroke({from + side, to + side}, 2, colour);
  canvas.stroke({from - side, to - side}, 2, colour);
}

void drawSteam(const PropScene& prop, Point mouth, double size) {
  constexpr int kPuffs = 4;
  prop.canvas.setSmoothing(false);
  for (int puff = 0; puff < kPuffs; ++puff) {
    const double age = cycle(prop.scene.clock / 3 + chance(prop.seed) + 1.0 * puff / kPuffs);
    prop.canvas.circle(mouth + Point{-3 * age * age, -3.6 * age} * size, size * (0.45 + age),
                       faded(kCream, 0.5 * ramp(age, 0, 0.1) * (1 - age)));
  }
  prop.canvas.setSmoothing(true);
}

void drawFire(const PropScene& prop, Point foot, double size) {
  const auto lit = prop.scene.lit();
  prop.canvas.glow(foot + Point{0, -size / 2}, size * 2, faded(rgb(0xff9a48), 0.45));
  for (const auto& [scale, colour] : {std::pair{1.0, rgb(0xe8763a)}, std::pair{0.6, kLamplight}})
    for (const double side : {-0.5, 0.5, 0.0}) {
      const double flicker = wave(prop.scene.clock, 0.45 + side * 0.2, side);
      const Point root = foot + Point{side * size * scale, 0};
      const double height = size * scale * (1.1 - std::abs(side) * 0.7 + 0.15 * flicker);
      prop.canvas.curve(root, root + Point{flicker, -height / 2}, root + Point{-flicker, -height},
                        size * scale * 0.7, 0.4, colour);
    }
}

} // namespace pcat::view::chimneys
