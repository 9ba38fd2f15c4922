#include "view/bosses/big_vacuum_figure.hpp"

#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace {

constexpr Colour kCasing = rgb(0x2f9c9a);
constexpr Colour kChrome = rgb(0xdfe6ef);
constexpr Colour kHose = rgb(0x5b6178);
constexpr Colour kSacking = rgb(0xffd977);

/// The trunk tips about this point.
constexpr Point kHinge{-4, -18};

void drawBag(Canvas& canvas, const VacuumPose& pose) {
  canvas.curve({10, -26}, {34, -20}, {35, -40}, 7, 9, kHose);
  if (pose.bagSize <= 0) {
    canvas.polygon({{28, -38}, {22, -56}, {32, -48}, {36, -60}, {40, -47}, {50, -54}, {42, -38}},
                   kSacking);
    return;
  }
  canvas.curve({8, -104}, {32, -106}, {35, -84}, 1.6, 1.6, kInk);
  const Canvas::Local local(canvas, {36, -62}, pose.bagSize);
  canvas.roundedRect({-20, -28, 40, 56}, 17, kInk);
  canvas.roundedRect({-18.5, -26.5, 37, 53}, 16, kSacking);
  // The stitches make a target.
  canvas.ring({}, 13, 3, kCoral);
  canvas.circle({}, 5.5, kCoral);
  for (int patch = 0; patch < pose.patches; ++patch) {
    const Canvas::Local at(canvas, {7.0 - 13 * patch, -17.0 + 34 * patch}, {1, 1}, 0.7);
    canvas.roundedRect({-8, -2.5, 16, 5}, 2, kCream);
    canvas.roundedRect({-2.5, -8, 5, 16}, 2, kCream);
  }
}

/// `side` is -1 for the left eye and 1 for the right.
void drawVacuumEye(Canvas& canvas, const VacuumPose& pose, double side, double clock) {
  const Point eye{-6 + 9.5 * side, -88};
  switch (pose.mood) {
  case VacuumMood::asleep:
    return canvas.arc(eye, 6, 0.3, kPi - 0.3, 2, kInk);
  case VacuumMood::gloating:
    return canvas.arc(eye + Point{0, 3}, 6, kPi + 0.2, kTurn - 0.2, 2.6, kInk);
  case VacuumMood::dizzy:
    canvas.circle(eye, 8, kCream);
    canvas.arc(eye, 5.2, clock * 7, clock * 7 + 5, 1.3, kInk);
    return canvas.arc(eye, 2.2, clock * 7 + 2, clock * 7 + 6.5, 1.3, kInk);
  case VacuumMood::cross:
    break;
  }
  canvas.circle(eye, 9, kInk);
  canvas.circle(eye, 7.8, kCream);
  canvas.circle(eye + pose.gaze * 3.6, 3.6, kInk);
  canvas.line(eye + Point{8 * side, -11}, eye + Point{-7 * side, -5}, 4.2, kInk);
}

void drawTrunk(Canvas& canvas, const VacuumPose& pose, double clock) {
  const Canvas::Local tipped(canvas, kHinge, {1, 1}, pose.lean);
  const Canvas::Local fromFoot(canvas, kHinge * -1);
  drawBag(canvas, pose);
  canvas.roundedRect({-27, -115, 46, 100}, 20, kInk);
  canvas.roundedRect({-25.5, -113.5, 43, 97}, 19, kCasing);
  canvas.line({11, -96}, {11, -36}, 6, darker(kCasing, 0.2));
  canvas.line({-17, -104}, {-10, -108}, 2.5, lighter(kCasing, 0.55));
  canvas.rect({-25.5, -70, 43, 5}, kChrome);
  for (const double y : {-57.0, -50.0, -43.0})
    canvas.line({-18, y}, {-2, y}, 2.6, darker(kCasing, 0.55));
  canvas.circle({6, -54}, 3, pose.mood == VacuumMood::cross ? kCoral : darker(kCasing, 0.55));
  for (const double side : {-1.0, 1.0})
    drawVacuumEye(canvas, pose, side, clock);
}

void drawVacuumMouth(Canvas& canvas, double gape) {
  canvas.roundedRect({-50, -22, 66, 20}, 4, rgb(0x4a1c2e));
  canvas.roundedRect({-55, -7, 72, 7}, 3, kInk);
  for (int tooth = 0; tooth < 6; ++tooth) {
    const double x = -52 + 7.0 * tooth;
    canvas.polygon({{x, -6}, {x + 3.5, -12}, {x + 7, -6}}, kCream);
  }
  {
    const Canvas::Local jaw(canvas, {12, -12}, {1, 1}, 0.17 * gape);
    for (int tooth = 0; tooth < 6; ++tooth) {
      const double x = -66 + 7.0 * tooth;
      canvas.polygon({{x, -1}, {x + 7, -1}, {x + 3.5, 6}}, kCream);
    }
    canvas.roundedRect({-68, -16, 75, 16}, 7, kInk);
    canvas.roundedRect({-66.5, -14.5, 72, 13}, 6, kCasing);
    canvas.line({-64, -3}, {2, -3}, 3, kChrome);
    canvas.ellipse({-55, -9.5}, {5, 2.6}, kGold);
  }
  canvas.circle({7, -11}, 11, kInk);
  canvas.circle({7, -11}, 6, kChrome);
  canvas.circle({7, -11}, 2, kInk);
}

/// The hose arches over from its shoulder, and ends in jaws that point down.
void drawHose(Canvas& canvas, const VacuumPose& pose) {
  const Point root{-14, -64};
  const Point neck = pose.hoseEnd + Point{0, -12};
  const Point bend{mix(root.x, neck.x, 0.75), std::min(root.y, neck.y) - 46};
  canvas.curve(root, bend, neck, 7, 6, kHose);
  const int ribs = 4 + static_cast<int>(length(neck - root) / 16);
  for (int rib = 1; rib < ribs; ++rib) {
    const double along = 1.0 * rib / ribs;
    const Point first = mix(root, bend, along);
    const Point second = mix(bend, neck, along);
    const Point way = (second - first) / std::max(length(second - first), 1.0);
    const Point at = mix(first, second, along);
    canvas.stroke({at - way, at + way}, 8, lighter(kHose, 0.25));
  }
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirrored(canvas, neck, {side, 1});
    const Canvas::Local opened(canvas, {}, {1, 1}, -0.6 * pose.jaws);
    for (const double y : {8.0, 14.0, 20.0})
      canvas.polygon({{4, y - 3}, {4, y + 3}, {-1, y}}, kCream);
    canvas.polygon({{0, -3}, {9, -1}, {16, 22}, {3, 26}}, kInk);
    canvas.polygon({{2, -1}, {8, 1}, {14, 21}, {4.5, 24}}, kCoral);
  }
  canvas.circle(neck, 5, kChrome);
}

} // namespace

void drawVacuumFigure(Canvas& canvas, const VacuumPose& pose, double clock) {
  drawHose(canvas, pose);
  drawTrunk(canvas, pose, clock);
  drawVacuumMouth(canvas, pose.gape);
}

} // namespace pcat::view
