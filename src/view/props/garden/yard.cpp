// Fences, doors and furniture.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

void drawPicket(Canvas& canvas, Point foot, double height) {
  canvas.rect({foot.x - 2.5, foot.y - height, 5, height}, kPaint);
  canvas.circle(foot - Point{0, height}, 2.5, kPaint);
}

void drawPicketFence(const PropScene& prop) {
  const Canvas::Local pale(prop.canvas, {}, {1, 1}, 0, 0.85);
  for (const double share : {0.5, 0.8})
    prop.canvas.rect({0, prop.height * share, prop.width, 2.4}, darker(kPaint, 0.12));
  inRow(prop, 10, [&](int, double x) {
    drawPicket(prop.canvas, {x, prop.height}, prop.height * 0.7);
  });
}

/// It is shut, under an arch of roses.
void drawGate(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 96);
  for (const Point rail : {Point{-8, -8}, {-30, -8}, {-30, -30}}) // The heights of its two ends.
    canvas.line({-32, rail.x}, {32, rail.y}, 3, darker(kPaint, 0.14));
  for (int picket = -3; picket <= 3; ++picket)
    drawPicket(canvas, {9.0 * picket, -2}, 44 - 1.1 * picket * picket);
  canvas.ring({22, -22}, 3, 1.4, kDarkTimber);
  for (const double side : {-1.0, 1.0})
    canvas.rect({side * 38 - 4, -52, 8, 52}, kTimber);
  canvas.arc({0, -50}, 38, kPi, kTurn, 11, kDarkLeaf);
  for (int rose = 0; rose < 13; ++rose) {
    const Point at = Point{0, -50} + toward(kPi * (0.88 + rose * 0.103)) * (35 + 7 * chance(rose));
    canvas.circle(at, 7, rose % 2 == 0 ? kLeaf : kDarkLeaf);
    canvas.circle(at + Point{1, -1}, 3, rose % 3 == 0 ? kPaint : kPetal);
  }
}

/// Padlocked, which is why the cat has to climb.
void drawGreenDoor(const PropScene& prop) {
  constexpr Colour kGreen = rgb(0x6da58f);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 80);
  canvas.roundedRect({-29, -78, 58, 108}, 29, kStonework);
  canvas.roundedRect({-23, -72, 46, 96}, 23, kGreen);
  for (const double x : {-12.0, 0.0, 12.0})
    canvas.rect({x - 0.5, -68, 1, 68}, darker(kGreen, 0.18));
  for (const double y : {-48.0, -14.0})
    canvas.line({-22, y}, {2, y}, 3, darker(kGreen, 0.45));
  canvas.ring({14, -34}, 3.4, 1.4, kStonework);
  canvas.roundedRect({9, -33, 10, 9}, 2, rgb(0xd9bd7e));
}

/// The two brass ends of a bed, and its pillow. The mattress is ground, four tiles high.
void drawBedstead(const PropScene& prop) {
  constexpr Colour kBrass = rgb(0xdcb964);
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 128);
  canvas.curve({-84, -100}, {0, -60}, {84, -116}, 3, 3, kBrass);
  for (int bar = -3; bar <= 3; ++bar) {
    const double top = -84 - 1.5 * bar * bar - 2.3 * bar;
    canvas.stroke({{21.0 * bar, top}, {21.0 * bar, -60}}, 2, kBrass);
    canvas.ring({21.0 * bar, top - 5}, 4, 1.4, kBrass);
  }
  for (const Point knob : {Point{-84, -106}, {84, -122}}) {
    canvas.stroke({knob, {knob.x, 0}}, 6, kBrass);
    canvas.circle(knob, 7, kBrass);
    canvas.circle(knob + Point{2, -2}, 2.2, kCream);
  }
  canvas.ellipse({66, -72}, {16, 10}, kPaint, -0.5);
}

/// The doorway, name plate and bowl of a kennel. Its walls and roof are the level's own.
void drawKennel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 80);
  canvas.roundedRect({-42, -64, 84, 110}, 42, kDarkTimber);
  canvas.roundedRect({-37, -59, 74, 100}, 37, rgb(0x54403c));
  canvas.line({-12, -71}, {12, -71}, 6, kPaint);
  for (const Point knob : {Point{-14, -74}, {-14, -68}, {14, -74}, {14, -68}})
    canvas.circle(knob, 3.6, kPaint);
  canvas.ellipse({74, -9}, {9, 4}, kDarkTimber);
  canvas.polygon({{64, -9}, {84, -9}, {88, 0}, {60, 0}}, rgb(0xe2766c));
}

void drawWashing(const PropScene& prop) {
  constexpr std::array kCloths{kPaint, rgb(0xf3bcc8), rgb(0xa9cfea), rgb(0xf7e3a1)};
  Canvas& canvas = prop.canvas;
  for (const double x : {0.0, prop.width})
    canvas.line({x, 0}, {x, prop.height}, 3, kTimber);
  canvas.curve({0, 4}, {prop.width / 2, 28}, {prop.width, 4}, 0.9, 0.9, kPaint);
  inRow(prop, 42, [&](int number, double x) {
    const double share = x / prop.width;
    const Canvas::Local pegged(canvas, {x, 4 + 48 * share * (1 - share)}, {1, 1},
                               0.07 * breeze(prop, number));
    const Colour cloth = kCloths[(prop.seed + number) % kCloths.size()];
    if (number % 3 == 0) { // A shirt.
      canvas.polygon({{-11, 0}, {11, 0}, {19, 11}, {-19, 11}}, cloth);
      canvas.roundedRect({-10, 4, 20, 25}, 1, cloth);
    } else if (number % 3 == 1) { // Trousers.
      canvas.stroke({{-8, 34}, {-5, 5}, {5, 5}, {8, 34}}, 10, cloth);
    } else { // A towel.
      canvas.roundedRect({-13, 0, 26, 36}, 1, cloth);
      canvas.rect({-13, 27, 26, 3}, darker(cloth, 0.15));
    }
    for (const double peg : {-8.0, 7.0})
      canvas.rect({peg, -3, 1.6, 6}, kDarkTimber);
  });
}

} // namespace

std::vector<PropArt> yardProps() {
  return {{"garden-gate", PropLayer::behind, drawGate},
          {"picket-fence", PropLayer::behind, drawPicketFence},
          {"green-door", PropLayer::behind, drawGreenDoor},
          {"bedstead", PropLayer::behind, drawBedstead},
          {"kennel", PropLayer::behind, drawKennel},
          {"garden-washing", PropLayer::behind, drawWashing}};
}

} // namespace pcat::view::garden
