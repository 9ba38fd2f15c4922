// The railway, its telegraph and the wireless mast.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr Colour kLivery = rgb(0x5f7f96);

/// In px from the rail under its front.
void drawTrain(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  for (int puff = 0; puff < 7; ++puff) {
    const double age = (puff + cycle(prop.scene.clock * 2)) / 7;
    canvas.circle({-9 - 120 * age, -38 - 30 * std::sqrt(age)}, 4 + 13 * age,
                  faded(kCream, 0.55 * (1 - age)));
  }
  canvas.roundedRect({-44, -24, 43, 16}, 6, kLivery);
  canvas.polygon({{-14, -35}, {-5, -35}, {-7, -22}, {-12, -22}}, kLivery);
  canvas.circle({-24, -24}, 4, kLivery);
  canvas.rect({-56, -31, 18, 24}, kLivery);
  canvas.rect({-51, -27, 8, 8}, kLamp);
  for (const double x : {-9.0, -27.0, -45.0})
    canvas.circle({x, -7}, 7, darker(kLivery, 0.12));
  for (int coach = 0; coach < 3; ++coach) {
    const double left = -122 - coach * 66.0;
    canvas.roundedRect({left, -28, 62, 23}, 4, kLivery);
    for (int window = 0; window < 5; ++window)
      canvas.rect({left + 5 + window * 11, -23, 7, 8}, kLamp);
    for (const double x : {12.0, 50.0})
      canvas.circle({left + x, -4}, 4, darker(kLivery, 0.12));
  }
}

} // namespace

/// A viaduct. A train crosses it again and again, from the shed at one end to that at the other.
void drawRailway(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  constexpr double kRail = 64;
  constexpr double kShed = 96;
  constexpr double kTrainSize = 1.3;
  const Colour brick = rgb(0xb87486);
  const double front = (prop.width + 260 * kTrainSize) * cycle(prop.scene.clock / 9 + 0.4);
  {
    const double mouth = front < prop.width / 2 ? kShed / 2 : prop.width - kShed / 2;
    const double way = front < prop.width / 2 ? -1 : 1;
    const Canvas::Cut cut(canvas, {mouth, 0}, {mouth, way});
    const Canvas::Local local(canvas, {front, kRail}, kTrainSize);
    drawTrain(prop);
  }
  canvas.rect({0, kRail, prop.width, 14}, brick);
  forEachBay(prop, {0, kRail, prop.width, 96}, {96, 96}, [&](int, int) {
    canvas.arc({0, 56}, 43, kPi, kTurn, 14, brick);
    for (const double side : {-1.0, 1.0}) {
      canvas.triangle({side * 48, 13}, {side * 12, 13}, {side * 48, 52}, brick);
      canvas.rect({side * 42 - 6, 52, 12, prop.height - kRail - 52}, brick);
    }
    canvas.arc({0, 56}, 38, kPi, kTurn, 4, lighter(brick, 0.2));
    canvas.polygon({{-5, 11}, {5, 11}, {3, 22}, {-3, 22}}, lighter(brick, 0.3));
    canvas.rect({-48, 0, 96, 3}, darker(brick, 0.14));
    for (const double side : {-1.0, 1.0})
      canvas.rect({side * 41 - 7, 55, 14, 4}, lighter(brick, 0.2));
  });
  for (const double left : {0.0, prop.width - kShed}) {
    canvas.gradient({left, 16, kShed, prop.height - 16}, darker(brick, 0.06), brick);
    canvas.polygon({{left - 6, 17}, {left + kShed / 2, -18}, {left + kShed + 6, 17}}, kSlate);
    canvas.circle({left + kShed / 2, 36}, 9, kLamp);
  }
}

/// Poles at both ends of its box, and wires with sleepy crows between them.
void drawTelegraph(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  for (const double x : {0.0, prop.width}) {
    canvas.rect({x - 1.6, 0, 3.2, prop.height}, kOldWood);
    for (const double y : {6.0, 15.0})
      canvas.rect({x - 9, y, 18, 1.8}, kOldWood);
  }
  for (const double y : {5.0, 14.0})
    canvas.curve({0, y}, {prop.width / 2, y + 24}, {prop.width, y}, 0.6, 0.6, kOldWood);
  for (int crow = 0; crow < 4; ++crow) {
    const double share = 0.15 + 0.7 * chance(prop.seed, crow);
    drawPerchedCrow(canvas, {prop.width * share, 5 + 48 * share * (1 - share)}, kOldWood);
  }
}

void drawMast(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point top{prop.width / 2, 32};
  const Point waist{top.x, prop.height * 0.55};
  const Point foot{top.x, prop.height};
  const Colour paint = rgb(0xb86f92);
  drawGirder(canvas, top, waist, 6, prop.width * 0.36, 12, paint);
  drawGirder(canvas, waist, foot, prop.width * 0.36, prop.width, 5, paint);
  canvas.stroke({top, {top.x, 0}}, 2, paint);
  const auto lit = prop.scene.lit();
  canvas.circle({top.x, 0}, 3.4, kCream);
  for (const double lag : {0.0, 0.33, 0.66}) {
    const double age = cycle(prop.scene.clock / 3 + lag);
    for (const double side : {0.0, kPi})
      canvas.arc({top.x, 0}, 8 + 44 * age, side - 0.6, side + 0.6, 1.4,
                 faded(kCream, 0.7 * (1 - age)));
  }
}

} // namespace pcat::view::rooftops
