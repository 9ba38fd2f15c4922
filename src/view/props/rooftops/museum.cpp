// The museum.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr Colour kHallPaint = rgb(0x5f8c99);
constexpr Colour kBone = rgb(0xb9bfae);

void drawBone(Canvas& canvas, Point from, Point to, double width, Colour colour) {
  canvas.line(from, to, width, colour);
  canvas.circle(from, width * 0.8, colour);
  canvas.circle(to, width * 0.8, colour);
}

void drawVertebrae(Canvas& canvas, Point from, Point to, int count, double fromSize,
                   double toSize) {
  for (int bone = 0; bone < count; ++bone) {
    const double share = bone / (count - 1.0);
    const double size = mix(fromSize, toSize, share);
    canvas.ellipse(mix(from, to, share), {size * 0.6, size}, kBone,
                   std::atan2(to.y - from.y, to.x - from.x));
  }
}

void drawLeg(Canvas& canvas, Point hip, double floor, double bend, Colour colour) {
  const Point knee{hip.x + bend, mix(hip.y, floor, 0.5)};
  const Point ankle{hip.x - bend / 3, floor - 12};
  drawBone(canvas, hip, knee, 11, colour);
  drawBone(canvas, knee + Point{0, 6}, ankle, 7.5, colour);
  for (const double toe : {8.0, 20.0})
    canvas.line(ankle, {ankle.x + toe, floor - 2}, 5, colour);
}

} // namespace

/// A painted wall with columns. If it is tall enough, it has windows on the sunset between them.
void drawMuseumWall(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.gradient({0, 0, prop.width, prop.height}, darker(kHallPaint, 0.15), kHallPaint);
  forEachBay(prop, {0, 0, prop.width, prop.height}, {144, prop.height}, [&](int, int) {
    canvas.rect({-72, 0, 16, prop.height}, lighter(kHallPaint, 0.1));
    for (const double x : {-68.5, -64.5, -60.5})
      canvas.rect({x, 0, 1, prop.height}, kHallPaint);
    if (prop.height < 200)
      return;
    drawRoundArch(canvas, {-20, 30, 56, 96}, darker(kHallPaint, 0.28));
    canvas.circle({8, 58}, 24, rgb(0xd892a4));
    canvas.gradient({-16, 58, 48, 64}, rgb(0xd892a4), rgb(0xf3c79f));
    for (const double x : {-1.0, 15.0})
      canvas.rect({x, 34, 2, 90}, darker(kHallPaint, 0.28));
    for (const double y : {58.0, 90.0})
      canvas.rect({-17, y, 50, 2}, darker(kHallPaint, 0.28));
    canvas.quad({-16, 126}, {32, 126}, {-24, prop.height}, {-90, prop.height}, faded(kLamp, 0.16),
                faded(kLamp, 0));
  });
}

/// All of the skeleton that is not stood on. The level's own ground makes its back and skull.
void drawDinosaur(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {}, {prop.width / 880, prop.height / 176});
  const Colour far = mix(kBone, kHallPaint, 0.5);
  drawLeg(canvas, {372, 92}, 176, -16, far);
  drawLeg(canvas, {672, 108}, 176, 14, far);
  drawVertebrae(canvas, {6, 58}, {112, 126}, 13, 3, 9);
  for (int rib = 0; rib < 11; ++rib) {
    const double x = 404 + rib * 21.0;
    const double drop = 52 + 22 * std::sin(rib * kPi / 10);
    canvas.curve({x, 90}, {x + 20, 90 + drop * 0.6}, {x - 6, 90 + drop}, 7, 2.5, kBone);
  }
  canvas.ellipse({346, 104}, {30, 15}, kBone, -0.2);
  drawLeg(canvas, {340, 106}, 176, 22, kBone);
  drawLeg(canvas, {646, 112}, 176, -14, kBone);
  drawVertebrae(canvas, {738, 110}, {776, 56}, 5, 13, 12);
  drawVertebrae(canvas, {800, 58}, {862, 22}, 5, 13, 13);
}

/// Turns all the ground in its box to old bone.
void drawFossil(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Level& level = prop.scene.level;
  const Colour bone = rgb(0xd8bd8e);
  prop.scene.forEachCell(0, [&](CellPos cell) {
    const Point centre = placeIn(prop, cell.box().centre());
    if (!isBedrock(level.tile(cell)) || !Rect{0, 0, prop.width, prop.height}.contains(centre))
      return;
    const Outline shape = outlineOf(level.tile(cell));
    const Canvas::Local local(canvas, centre - Point{8, 8}, 1);
    canvas.quad(shape.topLeft, shape.topRight, shape.bottomRight, shape.bottomLeft, bone);
    if (!isBedrock(level.tile(cell + CellPos{0, 1})))
      canvas.stroke({shape.bottomLeft, shape.bottomRight}, 2.4, darker(bone, 0.4));
    if (isBedrock(level.tile(cell + CellPos{0, -1})))
      return;
    canvas.stroke({shape.topLeft + Point{0, 1}, shape.topRight + Point{0, 1}}, 2.6, kCream);
    canvas.curve(shape.topLeft + Point{2, 2}, {-1, shape.topLeft.y + 8}, {2, 16}, 1.4, 0.6,
                 darker(bone, 0.35));
  });
}

/// The eye, nostril and teeth of a skull of 8 by 4 cells, which faces right.
void drawSkullFace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {}, {prop.width / 128, prop.height / 64});
  canvas.ellipse({30, 21}, {11, 9}, kInk, 0.3);
  canvas.ellipse({66, 19}, {12, 5}, faded(kInk, 0.6), 0.15);
  canvas.ellipse({108, 23}, {5, 3}, kInk, 0.5);
  canvas.circle({32 + 2 * wave(prop.scene.clock, 7), 22}, 2.2, kLamp);
  for (int tooth = 0; tooth < 7; ++tooth)
    canvas.roundedRect({54 + tooth * 10.0, 29, 6, 7}, 2.8, kCream);
}

void drawPterosaur(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  for (const double share : {0.3, 0.7})
    canvas.stroke({{prop.width * share, -32}, {prop.width * share, prop.height * 0.3}}, 0.6, kBone);
  const Canvas::Local local(canvas, {prop.width / 2, prop.height / 2},
                            Point{1, 1} * (prop.width / 160), 0.03 * wave(prop.scene.clock, 6));
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{0, 0}, {side * 34, -16}, {side * 80, 4}, {side * 36, 4}, {0, 16}},
                   faded(kBone, 0.3));
    canvas.stroke({{0, 0}, {side * 16, -3}, {side * 34, -16}, {side * 80, 4}}, 2.4, kBone);
    canvas.stroke({{0, 14}, {side * 7, 22}, {side * 5, 30}}, 1.6, kBone);
  }
  canvas.ellipse({0, 6}, {4.5, 10}, kBone);
  canvas.line({0, 0}, {3, -14}, 2.6, kBone);
  canvas.polygon({{-13, -27}, {6, -20}, {30, -11}, {2, -12}}, kBone);
  canvas.circle({5, -16}, 1.7, kHallPaint);
}

/// A cat of some importance, whose eyes follow the visitor.
void drawPortrait(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point centre{prop.width / 2, prop.height / 2};
  const Point toCat = placeIn(prop, prop.scene.moment.cat().centre()) - centre;
  const Colour fur = mix(rgb(0xd9b9a0), rgb(0x8f8fa8), chance(prop.seed));
  const Canvas::Local local(canvas, centre, prop.height / 48);
  canvas.ellipse({}, {18, 23}, mix(kBrass, kHallPaint, 0.3));
  canvas.ellipse({}, {15, 20}, rgb(0x7d6688));
  canvas.ellipse({0, 12}, {9, 7}, rgb(0xa86f84));
  canvas.ellipse({0, 6}, {10, 3}, kBone);
  canvas.circle({0, -2}, 8, fur);
  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{side * 8, -3}, {side * 7.5, -14}, {side, -8}}, fur);
    canvas.circle({side * 3.4, -2.5}, 2.2, kCream);
    canvas.circle(Point{side * 3.4, -2.5} + toCat / std::max(length(toCat), 1.0), 1.1, kInk);
  }
}

} // namespace pcat::view::rooftops
