// The palace, which the crows have taken for their own.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {

void drawDome(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, 0}, prop.width / 100);
  const double foot = 100 * prop.height / prop.width;
  canvas.circle({0, 68}, 45, kVerdigris);
  for (const double x : {-32.0, -12.0, 12.0, 32.0})
    canvas.curve({x / 6, 24}, {x, 30}, {x * 1.05, 68}, 0.8, 1.6, lighter(kVerdigris, 0.22));
  canvas.rect({-6, 12, 12, 13}, kMasonry);
  canvas.polygon({{-8, 13}, {0, 2}, {8, 13}}, kVerdigris);
  canvas.gradient({-47, 68, 94, foot - 68}, kMasonry, rgb(0xc4929c));
  canvas.rect({-50, 66, 100, 4}, lighter(kMasonry, 0.14));
  for (int bay = -2; bay <= 2; ++bay)
    drawRoundArch(canvas, {bay * 17.5 - 4.5, 77, 9, 24}, rgb(0xb58fb4));
  for (const double x : {-48.0, -40.0, 44.0}) {
    const Canvas::Local small(canvas, {x, 66}, 100 / prop.width);
    drawPerchedCrow(canvas, {}, kIron);
  }
}

/// The king's colours: a crown over a black feather.
void drawCrowBanner(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double flutter = 2.5 * wave(prop.scene.clock, 1.7, chance(prop.seed));
  canvas.rect({15, 0, 2, prop.height}, kIron);
  canvas.line({3, 6}, {29, 6}, 1.6, kIron);
  canvas.polygon({{4, 7}, {28, 7}, {28 + flutter, 42}, {16 + flutter, 52}, {4 + flutter, 42}},
                 rgb(0xb85f86));
  canvas.ellipse({16 + flutter / 2, 34}, {3.4, 10}, kIron, 0.3);
  for (const double x : {9.0, 16.0, 23.0})
    canvas.triangle({x, 11}, {21, 21}, {11, 21}, kBrass);
}

/// A heap of sticks, and all the spoons and rings that he has stolen.
void drawNest(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, prop.height},
                            {prop.width / 200, prop.height / 64});
  canvas.ellipse({0, -20}, {70, 26}, kBrass);
  for (int loot = 0; loot < 9; ++loot) {
    const Point at{(loot - 4) * 16.0, -48 + std::abs(loot - 4) * 4 - 8 * chance(loot)};
    if (loot % 2 == 0) {
      canvas.line(at, {at.x * 0.8, -24}, 2, rgb(0xd5cde6));
      canvas.ellipse(at, {3.6, 5.4}, rgb(0xd5cde6), at.x / 150);
    } else {
      canvas.ring(at + Point{0, 5}, 5, 2, lighter(kBrass, 0.3));
    }
  }
  canvas.polygon({{-94, -28}, {94, -28}, {76, 0}, {-76, 0}}, darker(kOldWood, 0.12));
  for (int stick = 0; stick < 30; ++stick) {
    const Point at{(stick - 14.5) * 6, -6 - 22 * chance(stick, 1)};
    const Point half = toward(chance(stick, 2) - 0.5 - at.x / 300) * 20;
    canvas.stroke({at - half, at + half}, 2, lighter(kOldWood, 0.2 * chance(stick, 3)));
  }
}

} // namespace pcat::view::rooftops
