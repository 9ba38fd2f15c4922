#include "view/bosses/washer_figure.hpp"

#include "view/canvas/motion.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view {
namespace {

constexpr Colour kEnamel = rgb(0xfbfaff);
constexpr Colour kShade = rgb(0xcfd3ec);
constexpr Colour kPanel = rgb(0x5cc4c0);
constexpr Colour kDrum = rgb(0x27356e);
constexpr Colour kWashWater = rgb(0x3f9fe0);

using Eyes = WasherPose::Eyes;

/// The eye on the right, or its mirror image.
void drawWasherEye(Canvas& canvas, const WasherPose& pose, double side) {
  const Canvas::Local local(canvas, {17 * side, -33});
  canvas.circle({}, 10.4, kInk);
  canvas.circle({}, 8.8, pose.eyes == Eyes::asleep ? kShade : kWhite);
  switch (pose.eyes) {
  case Eyes::asleep:
    return canvas.arc({0, -2}, 5.5, 0.4, kPi - 0.4, 1.8, kInk);
  case Eyes::gleeful:
    return canvas.arc({0, 3}, 5.5, kPi + 0.3, kTurn - 0.3, 2.4, kInk);
  case Eyes::stunned:
    canvas.line({-4, -4}, {4, 4}, 2.2, kInk);
    return canvas.line({4, -4}, {-4, 4}, 2.2, kInk);
  case Eyes::whirling:
    for (const double radius : {2.0, 5.6})
      canvas.arc({}, radius, pose.drum * side + radius, pose.drum * side + radius + 4.6, 1.9,
                 kCoral);
    break;
  case Eyes::cross:
    canvas.circle(pose.gaze * 4, 4, kInk);
    canvas.circle(pose.gaze * 4 + Point{-1.2, -1.4}, 1.2, kWhite);
    break;
  }
  canvas.line({-10 * side, -6}, {10 * side, -13}, 4.4, kInk);
}

void drawDoor(Canvas& canvas, const WasherPose& pose) {
  const Canvas::Local puffed(canvas, {0, 7}, 1 + 0.16 * pose.gape);
  canvas.circle({}, 28, kInk);
  canvas.circle({}, 26.4, kShade);
  canvas.arc({}, 24, -3.2, -0.9, 3, kWhite);
  canvas.circle({}, 21.5, kInk);
  canvas.circle({}, 20, pose.emptied ? kDrum : kWashWater);
  if (pose.emptied) { // The door hangs open.
    canvas.ellipse({-38, 3}, {11, 27}, kInk, 0.15);
    canvas.ellipse({-38, 3}, {9.4, 25.4}, kShade, 0.15);
    return canvas.ellipse({-38, 3}, {6, 19}, lighter(kWashWater, 0.5), 0.15);
  }
  for (std::size_t item = 0; item < kDyes.size(); ++item) {
    const double angle = pose.drum + kTurn * static_cast<double>(item) / kDyes.size();
    canvas.ellipse(toward(angle) * 12, {4.6, 7.4}, kDyes[item], angle + 0.3);
  }
  canvas.circle({}, 4 + 11 * pose.gape, kDrum);
  for (const double x : {-10.0, 0.0, 10.0}) { // The drum's paddles are its teeth.
    const double y = 20.4 - std::abs(x) * 0.3;
    for (const double jaw : {-1.0, 1.0})
      canvas.polygon(
          {{x - 4, jaw * (y + x * 0.14)}, {x + 4, jaw * (y - x * 0.14)}, {x * 0.85, jaw * (y - 7)}},
          kWhite);
  }
}

} // namespace

void drawWasher(Canvas& canvas, const WasherPose& pose) {
  const Canvas::Local local(canvas, {}, pose.stretch, pose.tilt);
  for (const double side : {-1.0, 1.0})
    canvas.roundedRect({27 * side - 7, 42, 14, 9}, 3, kInk);
  canvas.roundedRect({-41, -49, 82, 95}, 10, kInk);
  canvas.roundedRect({-39.2, -47.2, 78.4, 91.4}, 8.4, kShade);
  canvas.roundedRect({-39.2, -47.2, 72, 88}, 8.4, kEnamel);
  canvas.roundedRect({-39.2, -47.2, 78.4, 25}, 8.4, kPanel);
  for (int lamp = 0; lamp < 3; ++lamp)
    canvas.circle({-32 + 6.0 * lamp, 37}, 2.2, lamp < pose.lamps ? kCoral : kShade);
  drawDoor(canvas, pose);
  for (const double side : {-1.0, 1.0})
    drawWasherEye(canvas, pose, side);
}

} // namespace pcat::view
