#include "view/bosses/pike_figure.hpp"

#include "view/canvas/motion.hpp"
#include "view/scene/palette.hpp"

namespace pcat::view {
namespace {

constexpr Colour kBack = rgb(0x2f6b46);
constexpr Colour kFlank = rgb(0x5fa052);
constexpr Colour kBelly = rgb(0xeef0bb);
constexpr Colour kFin = rgb(0xe2713d);
constexpr Colour kGullet = rgb(0x7a1f3d);
constexpr Colour kOutline = rgb(0x14301f);

/// Half of its height, every 8 px from the root of its tail to its neck.
constexpr std::array kHalfHeights{3.6, 5.2, 8.2, 10.6, 12.2, 13.0, 13.2, 13.0, 12.4};
constexpr double kTailRoot = -42;
constexpr double kRib = 8;
constexpr double kNeck = 20;

/// A place on its backbone, and the direction of its nose from there.
struct Joint {
  Point at;
  double angle;

  Point below(double by) const { return at + toward(angle + kPi / 2) * by; }
};

Joint jointAt(const PikePose& pose, double along) {
  const double turn = pose.bend * along;
  const double tailward = std::min(along, 0.0) / kTailRoot;
  return {toward(turn / 2) * along + Point{0, 6 * pose.swish * tailward * tailward},
          turn - 0.4 * pose.swish * tailward};
}

void drawFin(Canvas& canvas, const Joint& joint, Point root, double size, double angle) {
  const Canvas::Local body(canvas, joint.at, {1, 1}, joint.angle);
  const Canvas::Local fin(canvas, root, {size, size}, angle);
  canvas.polygon({{0, -0.24}, {0.75, -0.4}, {1, -0.1}, {0.85, 0.3}, {0, 0.24}}, kFin);
  for (const double ray : {-0.22, 0.14})
    canvas.stroke({{0.1, ray / 3}, {0.82, ray}}, 0.06, darker(kFin, 0.35));
}

void drawBody(Canvas& canvas, const PikePose& pose) {
  const auto ribAt = [&](std::size_t i) {
    return jointAt(pose, kTailRoot + kRib * static_cast<double>(i));
  };
  for (const double side : {-1.0, 1.0}) {
    drawFin(canvas, ribAt(0), {2, 0}, 20, kPi + 0.55 * side);
    drawFin(canvas, ribAt(2), {3, 5 * side}, 16, kPi - 0.85 * side);
  }
  // Each stripe runs its whole length, between two shares of its half height.
  const auto stripe = [&](double top, double bottom, double rim, Colour colour) {
    for (std::size_t i = 1; i < kHalfHeights.size(); ++i) {
      const auto edge = [&](std::size_t rib, double share, double more) {
        return ribAt(rib).below(kHalfHeights[rib] * share + more);
      };
      canvas.quad(edge(i - 1, top, -rim), edge(i, top, -rim), edge(i, bottom, rim),
                  edge(i - 1, bottom, rim), colour);
      if (rim > 0) {
        canvas.fringe(edge(i - 1, top, -rim), edge(i, top, -rim), colour);
        canvas.fringe(edge(i, bottom, rim), edge(i - 1, bottom, rim), colour);
      }
    }
  };
  stripe(-1, 1, 1, kOutline);
  stripe(-1, -0.45, 0, kBack);
  stripe(-0.45, 0.5, 0, kFlank);
  stripe(0.5, 1, 0, kBelly);
  for (std::size_t i = 1; i + 1 < kHalfHeights.size(); ++i)
    for (const double row : {-0.4, 0.12}) {
      const Joint joint = jointAt(pose, kTailRoot + kRib * (static_cast<double>(i) + row));
      canvas.ellipse(joint.below(kHalfHeights[i] * row), {2.2, 1}, rgb(0xcfe08a), joint.angle);
    }
  drawFin(canvas, ribAt(7), {0, 8}, 13, 2.5 + 0.3 * pose.swish);
}

void drawTeeth(Canvas& canvas, double from, double length) {
  for (int tooth = 0; tooth < 5; ++tooth) {
    const double x = from + 4.2 * tooth;
    canvas.polygon({{x - 1.5, 0}, {x - 0.5, length * (tooth % 2 == 0 ? 1 : 0.65)}, {x + 1.5, 0}},
                   kWhite);
  }
}

void drawPikeEye(Canvas& canvas, const PikePose& pose) {
  canvas.circle({}, 5.8, kOutline);
  canvas.circle({}, 4.9, kGold);
  if (pose.dazed) {
    canvas.line({-2.4, -2.4}, {2.4, 2.4}, 1.4, kInk);
    canvas.line({-2.4, 2.4}, {2.4, -2.4}, 1.4, kInk);
    return;
  }
  canvas.circle(pose.gaze * 2, 2.5, kInk);
  canvas.circle(pose.gaze * 2 + Point{-0.8, -0.9}, 0.8, kWhite);
  canvas.line({-5.5, -6}, {6, -2.4}, 2.8, kOutline);
}

/// In px from the hinge of its jaws. The lower one juts out, and has an old hook in it.
void drawPikeHead(Canvas& canvas, const PikePose& pose) {
  const double open = 0.5 * pose.gape;
  canvas.polygon({{-2, 0}, toward(-open) * 24, {15, 0}, toward(open) * 24}, kGullet);
  {
    const Canvas::Local jaw(canvas, {}, {1, 1}, open);
    canvas.polygon({{-7, -1}, {31, -1.5}, {32.5, 1.5}, {28, 5.5}, {8, 10}, {-7, 10.4}}, kOutline);
    canvas.polygon({{-7, 0}, {30.4, -0.5}, {31.3, 1.4}, {27.6, 4.5}, {8, 9}, {-7, 9.4}}, kBelly);
    drawTeeth(canvas, 11.5, -5.5);
    canvas.arc({22, 8}, 2.6, -1.4, 3, 0.9, kSteel);
    canvas.circle({18.5, 11}, 2, kCoral);
  }
  const Canvas::Local jaw(canvas, {}, {1, 1}, -open);
  drawTeeth(canvas, 9.4, 4.5);
  canvas.polygon({{-9, -16.4}, {3, -15}, {15, -8.6}, {27, -6.4}, {29.5, -3}, {28, 0.6}, {-9, 1}},
                 kOutline);
  canvas.polygon(
      {{-10, -15.4}, {2.7, -14}, {14.7, -7.6}, {26.4, -5.4}, {28.4, -3}, {27.3, -0.4}, {-10, 0}},
      kFlank);
  canvas.stroke({{-10, -13.4}, {2.4, -12.2}, {14.4, -6.2}, {26, -4.2}}, 3, kBack);
  canvas.ellipse({-5, 0}, {6, 7}, kFlank);
  canvas.arc({2, -2}, 12, 2.3, 3.9, 1, kOutline);
  const Canvas::Local eye(canvas, {4, -8.5});
  drawPikeEye(canvas, pose);
}

} // namespace

void drawPikeFigure(Canvas& canvas, const PikePose& pose) {
  drawBody(canvas, pose);
  const Joint neck = jointAt(pose, kNeck);
  const Canvas::Local onNeck(canvas, neck.at, {1, 1}, neck.angle + 12 * pose.bend);
  const Canvas::Local hinge(canvas, {6, 3});
  drawPikeHead(canvas, pose);
}

} // namespace pcat::view
