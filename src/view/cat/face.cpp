#include "view/cat/figure.hpp"

namespace pcat::view {
namespace {

constexpr Colour kNose = rgb(0xff8fa3);

void drawEye(Canvas& canvas, Point at, const Pose& pose, const Coat& coat) {
  const Canvas::Local local(canvas, at);
  if (pose.mood == Mood::hurt) {
    canvas.line({-1.3, -1.3}, {1.3, 1.3}, 0.9, coat.bib);
    canvas.line({-1.3, 1.3}, {1.3, -1.3}, 0.9, coat.bib);
  } else if (pose.mood == Mood::happy) {
    canvas.curve({-1.7, 0.8}, {0, -2.2}, {1.7, 0.8}, 0.9, 0.9, coat.eyes);
  } else if (pose.eyelids > 0.8) {
    canvas.curve({-1.8, 0.2}, {0, 1.8}, {1.8, 0.2}, 0.8, 0.8, coat.eyes);
  } else {
    const Canvas::Local lids(canvas, {0, pose.eyelids}, {1, 1 - pose.eyelids});
    const Point pupil{pose.gaze.x * 0.65, pose.gaze.y * 0.6};
    canvas.ellipse({}, {2.15, 2.4}, coat.eyes);
    // A hunting cat's pupils go wide.
    canvas.ellipse(
        pupil, mix(Point{1.15, 1.7}, {1.65, 1.95}, std::max(pose.crouching, pose.pouncing)), kInk);
    canvas.circle(pupil + Point{0.5, -0.8}, 0.5, kWhite);
  }
}

void drawMuzzle(Canvas& canvas, const Pose& pose, const Coat& coat) {
  for (const double side : {-1.0, 1.0}) {
    const Colour whisker = faded(coat.bib, 0.75);
    const double reach = 7.6 - side * pose.facing * 0.8;
    canvas.stroke({{side * 4, 0}, {side * reach, -0.7}}, 0.28, whisker);
    canvas.stroke({{side * 4, 0.8}, {side * (reach - 0.3), 1.3}}, 0.28, whisker);
  }
  if (pose.mood != Mood::alert || pose.washing > 0.5)
    canvas.ellipse({0, 1.6 + 0.3 * pose.lick * pose.washing}, {0.85, 1.1}, kNose);
  // It holds its breath in its cheeks.
  const double puff = 1 + 0.45 * pose.swimming;
  for (const double side : {-1.0, 1.0})
    canvas.ellipse(Point{side, 0.5} * puff, Point{1.35, 1.05} * puff, coat.bib);
  canvas.polygon({{-0.9, -0.8}, {0.9, -0.8}, {0, 0.35}}, kNose);
}

} // namespace

void drawFace(Canvas& canvas, const Pose& pose, const Coat& coat) {
  drawEye(canvas, {-2.75, -1.2}, pose, coat);
  drawEye(canvas, {2.75, -1.2}, pose, coat);
  const Canvas::Local muzzle(canvas, {pose.facing * 0.3, 1.7});
  drawMuzzle(canvas, pose, coat);
}

} // namespace pcat::view
