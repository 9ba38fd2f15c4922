// What is fixed to the laundry's walls and machines, or sewn to its cloth.
#include "view/props/laundry/laundry_props.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view::laundry {

/// Its hand goes round the parts of a wash.
void drawProgrammeDial(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 100, 100);
  const Point centre{0, -50};
  const Colour rim = hazy(prop, rgb(0x9fb4d8));
  const double part = kTurn / static_cast<double>(kDyes.size());
  canvas.circle(centre, 50, rim);
  canvas.circle(centre, 45, hazy(prop, kCream));
  double from = 0;
  for (const Colour dye : kDyes) {
    canvas.arc(centre, 37, from + 0.06, from + part - 0.06, 7, hazy(prop, dye));
    from += part;
  }
  const Point hand = toward(prop.scene.clock * 0.5);
  canvas.circle(centre, 25, rim);
  canvas.line(centre - hand * 21, centre + hand * 21, 9, lighter(rim, 0.25));
  canvas.line(centre + hand * 12, centre + hand * 21, 2.6, hazy(prop, kCoral));
}

/// A slow fan behind a warm opening in a duct's wall.
void drawWarmVent(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 40, 40);
  const Point hub{0, -20};
  const Colour steel = rgb(0x8794b0);
  canvas.glow(hub, 27, faded(rgb(0xffb070), 0.6));
  canvas.circle(hub, 16, rgb(0xf2bf98));
  for (int blade = 0; blade < 4; ++blade) {
    const double angle = prop.scene.clock * 1.2 + blade * kTurn / 4;
    canvas.ellipse(hub + toward(angle) * 8, {7.5, 3.6}, steel, angle + 0.3);
  }
  canvas.ring(hub, 16.5, 2.6, steel);
}

/// Clothes go round and round in its box.
void drawTumblingLoad(const PropScene& prop) {
  constexpr int kItems = 7;
  const Point centre{prop.width / 2, prop.height / 2};
  for (int item = 0; item < kItems; ++item) {
    const double angle = prop.scene.clock * 0.5 + item * kTurn / kItems;
    const Point way = toward(angle) * (0.55 + 0.3 * chance(item));
    const Canvas::Local tossed(prop.canvas, centre + Point{way.x * centre.x, way.y * centre.y},
                               {1.7, 1.7}, 2 * angle);
    drawGarment(prop.canvas, chance(item, 2), hazy(prop, kDyes[item % kDyes.size()]),
                hazy(prop, kWhite));
  }
}

/// It runs up its box, with a stopcock near the top.
void drawWaterPipe(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double middle = prop.width / 2;
  const Colour copper = hazy(prop, rgb(0xe09a6a));
  canvas.rect({middle - 4, 0, 8, prop.height}, copper);
  canvas.rect({middle - 2.5, 0, 1.5, prop.height}, lighter(copper, 0.25));
  for (int joint = 0; joint * 90 < prop.height - 6; ++joint)
    canvas.rect({middle - 6, joint * 90.0, 12, 6}, darker(copper, 0.08));
  const Point wheel{middle, prop.height * 0.55};
  const Colour paint = hazy(prop, kCoral);
  canvas.ring(wheel, 12, 3, paint);
  for (const double angle : {0.5, 0.5 + kPi / 2})
    canvas.stroke({wheel + toward(angle) * 12, wheel - toward(angle) * 12}, 2, paint);
}

void drawDrawerFront(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Rect front{5, 6, prop.width - 10, prop.height - 10};
  canvas.roundedRect(front, 3, rgb(0x7d5238));
  canvas.roundedFrame(front, 3, 1.6, rgb(0x45291f));
  for (const double across : {0.25, 0.75})
    canvas.circle({prop.width * across, prop.height / 2 + 1}, 3.6, rgb(0xb88a52));
}

void drawPatch(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 32, 32);
  const Canvas::Local askew(canvas, {0, -16}, {1, 1}, 0.5 * chance(prop.seed) - 0.25);
  const Colour cloth = darker(dyeOf(chance(prop.seed, 1)), 0.45);
  canvas.roundedRect({-11, -11, 22, 22}, 2, cloth);
  for (const double along : {-6.0, 0.0, 6.0})
    for (const double edge : {-11.0, 11.0}) {
      canvas.stroke({{along, edge - 2}, {along, edge + 2}}, 0.9, lighter(cloth, 0.45));
      canvas.stroke({{edge - 2, along}, {edge + 2, along}}, 0.9, lighter(cloth, 0.45));
    }
}

/// A machine's lamps and knob, for the side of something metal.
void drawControlPanel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 80, 32);
  canvas.roundedRect({-36, -27, 72, 22}, 4, rgb(0x2f3650));
  canvas.circle({23, -16}, 7, rgb(0x8794b0));
  canvas.line({23, -16}, {26, -20}, 1.6, kInk);
  double x = -27;
  for (const Colour dye : kDyes) {
    canvas.circle({x, -16}, 2.6, darker(dye, wave(prop.scene.clock, 3, -x / 50) > 0.4 ? 0.1 : 0.6));
    x += 8.5;
  }
}

} // namespace pcat::view::laundry
