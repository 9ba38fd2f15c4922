#include "view/cat/figure.hpp"

#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace {

constexpr double kRadius = 7;
constexpr double kRimWidth = 0.55;

Point bodyCentre(const Pose& pose) {
  // The legs lift it a little, and each step a little more.
  const double onLegs = (1 - pose.sitting) * (1 - pose.curled);
  const double bounce = pose.running * std::abs(wave(pose.stride, 1));
  return {0, -(0.8 + 0.9 * bounce) * onLegs};
}

std::array<Point, 3> earOf(const Pose& pose, double side) {
  const double swept =
      -pose.facing * (pose.running * 0.9 + pose.airborne * 0.5 + pose.pouncing * 2);
  const double flick = side * pose.facing < 0 ? pose.earFlick : 0;
  const double flat = pose.curled * 0.9 + std::max(0.0, pose.rising) * 0.45 + flick +
                      std::max(pose.crouching, 0.6 * pose.swimming);
  const Point tip{side * (5.5 + flat * 1.3) + swept + pose.facing * 0.5, -10.6 + flat * 2.2};
  return {Point{side * 6.5, -2.4}, tip, Point{side * 0.9 + pose.facing * 0.5, -6.3}};
}

/// Returns its last stretch, for the white tip.
std::array<Point, 2> drawTail(Canvas& canvas, const Pose& pose, double width, Colour colour) {
  std::array<Point, 9> joints{Point{-pose.facing * 5, 3.4}};
  for (std::size_t i = 0; i < pose.tail.size(); ++i)
    joints[i + 1] = joints[i] + pose.tail[i] * (1.65 * (1 - pose.curled));
  canvas.stroke(joints, width, width, colour);
  canvas.circle(joints.back(), width / 2, colour);
  return {mix(joints[7], joints[8], 0.3), joints[8]};
}

/// The tail, ears and body in one colour, `grown` px larger all round.
void drawSilhouette(Canvas& canvas, const Pose& pose, double grown, Colour colour, Colour tip) {
  const auto end = drawTail(canvas, pose, 2.3 + 2 * grown, colour);
  canvas.line(end[0], end[1], 2.3, tip);
  for (const double side : {-1.0, 1.0}) {
    const auto [outer, top, inner] = earOf(pose, side);
    canvas.polygon({outer + Point{side * grown, 0}, top + Point{side * (0.4 + grown), 0.3 - grown},
                    top + Point{-side * 0.5, -1.4 * grown}, inner + Point{0, -1.4 * grown}},
                   colour);
  }
  canvas.circle({}, kRadius + grown, colour);
}

/// Three on the forehead, and two on each cheek.
void drawStripes(Canvas& canvas, const Pose& pose, Colour colour) {
  const auto stripe = [&](double angle, double depth) {
    canvas.polygon({toward(angle - 0.11) * (kRadius - 0.1), toward(angle + 0.11) * (kRadius - 0.1),
                    toward(angle) * (kRadius - depth)},
                   colour);
  };
  for (const double step : {-1.0, 0.0, 1.0})
    stripe(-kPi / 2 + 0.3 * step + 0.15 * pose.facing, step == 0 ? 3 : 2.3);
  for (const double angle : {0.0, 0.35, kPi, kPi - 0.35})
    stripe(angle, 2);
}

/// `end` is 1 for the front pair and -1 for the hind, and `side` tells the two of a pair apart.
Point pawAt(const Pose& pose, double end, double side) {
  const double phase = pose.stride + end * 0.25 + side * 0.09;
  const Point step{2.6 * wave(phase, 1), -1.7 * std::max(0.0, wave(phase, 1, 0.25))};
  Point at = Point{end * 2.9 + side * 0.7, 5.85} + step * pose.running;
  at =
      mix(at, end > 0 ? Point{0.7 + side * 1.9, 5.85} : Point{0.4 + side * 3.4, 5.6}, pose.sitting);
  const Point leaping = end > 0 ? Point{5.6 + side * 0.7, 3.4 - side} : Point{-3.6 + side, 6.6};
  const Point falling = Point{end * 4.2 + side * 0.8, 6};
  at = mix(at, mix(falling, leaping, ramp(pose.rising, -0.5, 0.5)), pose.airborne);
  const Point paddling = Point{end * 4, 5.4} + toward(kTurn * (phase + side * 0.16)) * 1.9;
  at = mix(at, paddling, pose.swimming);
  at = mix(at, end > 0 ? Point{8.2 + side * 0.6, 2.4 - side * 1.2} : Point{-7.4 + side, 5},
           pose.pouncing);
  at = mix(at, {6.2, 2 - end * 3.2 + side * 0.8}, pose.clinging);
  if (end > 0 && side > 0)
    at = mix(at, {3.6 + pose.lick * 0.4, 2.4 + pose.lick * 1.2}, pose.washing);
  at = mix(at, {end * 1.6 + side * 0.6, 5.2}, pose.curled);
  return {at.x * (pose.facing < 0 ? -1 : 1), at.y};
}

void drawPaw(Canvas& canvas, const Pose& pose, double end, double side, Colour colour) {
  canvas.ellipse(pawAt(pose, end, side), mix(Point{1.65, 1.15}, {1.15, 1.5}, pose.clinging),
                 colour);
}

void drawWings(Canvas& canvas, const Pose& pose, double lag) {
  if (pose.winged < 0.05)
    return;
  const double side = pose.facing < 0 ? -1 : 1;
  const Canvas::Local mirror(canvas, {-side * (4 - lag * 5), -0.6 - lag * 5},
                             {side * pose.winged, pose.winged});
  const Canvas::Local beat(canvas, {}, {1, 1}, 0.25 + lag + pose.wingBeat * 0.75);
  drawWing(canvas);
}

/// The tail of a ball lies round its edge, which shows how it rolls.
void drawWrappedTail(Canvas& canvas, const Pose& pose, const Coat& coat) {
  if (pose.curled < 0.5)
    return;
  canvas.arc({}, 5.9, 0.55, 3.1, 2.2, lighter(coat.fur, 0.2));
  canvas.line(toward(0.75) * 5.9, toward(0.5) * 5.9, 2.2, coat.bib);
}

void drawCollar(Canvas& canvas, const Pose& pose, const Coat& coat) {
  if (pose.belled < 0.05 || pose.curled > 0.5)
    return;
  const Point throat{pose.facing * 1.3, 4.9};
  canvas.curve({-6.5, 2.4}, {throat.x, 7.2}, {6.5, 2.4}, 1.5 * pose.belled, 1.5 * pose.belled,
               kCollarColour);
  drawBell(canvas, throat + toward(kPi / 2 + pose.bellSwing) * 0.9, 1.9 * pose.belled, coat.bell);
}

} // namespace

void drawBell(Canvas& canvas, Point centre, double radius, Colour colour) {
  const Canvas::Local local(canvas, centre, radius);
  const Colour shade = darker(colour, 0.68);
  canvas.circle({}, 1.12, shade);
  canvas.circle({}, 1, mix(colour, rgb(0xc2661f), 0.35));
  canvas.circle({-0.08, -0.12}, 0.84, colour);
  canvas.stroke({{-1, -0.12}, {1, -0.12}}, 0.14, darker(colour, 0.4));
  canvas.stroke({{0, 0.36}, {0, 1}}, 0.16, shade);
  canvas.circle({0, 0.36}, 0.2, shade);
  canvas.ellipse({-0.42, -0.5}, {0.24, 0.14}, kWhite, -0.6);
}

Point restingTail(const Pose& pose, std::size_t joint, double seconds) {
  const double along = static_cast<double>(joint) / 7;
  const double sway = wave(seconds, 2.6, -along * 0.3) * (0.1 + 0.5 * along);
  const double raised = 0.1 + 1.6 * std::sin(along * 2.1) - 0.5 * along * along;
  const double lying = -0.35 + 2.6 * std::pow(along, 1.6);
  const Point way = toward(mix(raised, lying, pose.sitting) + sway);
  return {-pose.facing * way.x, -way.y};
}

Pose sittingPose(double seconds) {
  Pose pose{.gaze = {0.6 * wave(seconds, 7), 0},
            .eyelids = ramp(cycle(seconds / 3.4), 0.94, 0.96),
            .sitting = 1};
  for (std::size_t joint = 0; joint < pose.tail.size(); ++joint)
    pose.tail[joint] = restingTail(pose, joint, seconds);
  return pose;
}

void drawWing(Canvas& canvas) {
  for (const double grown : {0.45, 0.0}) {
    for (int feather = 2; feather >= 0; --feather) {
      const double angle = kPi + 0.2 - feather * 0.42;
      const double reach = 5.4 - feather * 1.1;
      canvas.ellipse(toward(angle) * reach, {reach + grown, 1.8 + grown},
                     grown > 0 ? rgb(0x7783b5) : mix(kWhite, rgb(0xcfdcf7), feather / 2.0), angle);
    }
  }
}

void drawCat(Canvas& canvas, const Pose& pose, const Coat& coat) {
  const Canvas::Local tilted(canvas, {}, {1, 1}, pose.tilt + pose.spin);
  const Canvas::Local stretched(canvas, {0, kRadius * (1 - pose.stretch.y)}, pose.stretch);
  const Point centre = bodyCentre(pose);
  drawWings(canvas, pose, 0.55);
  for (const double end : {-1.0, 1.0})
    drawPaw(canvas, pose, end, -1,
            mix(coat.bib, coat.fur, mix(0.3, 1, std::max(pose.sitting, pose.curled))));
  {
    const Canvas::Local body(canvas, centre);
    if (const Colour rim = coat.rim.alpha > 0 ? coat.rim : coat.outline; rim.alpha > 0)
      drawSilhouette(canvas, pose, kRimWidth, rim, rim);
    drawSilhouette(canvas, pose, 0, coat.fur, coat.bib);
    if (coat.stripes.alpha > 0)
      drawStripes(canvas, pose, coat.stripes);
    for (const double side : {-1.0, 1.0}) {
      const auto [outer, top, inner] = earOf(pose, side);
      const Point middle = (outer + top * 2 + inner) / 4;
      canvas.polygon({mix(middle, outer, 0.3), mix(middle, top, 0.55), mix(middle, inner, 0.42)},
                     mix(rgb(0xff8fa3), coat.fur, 0.15));
    }

    drawWrappedTail(canvas, pose, coat);
    const Point look{pose.facing * mix(1.35, 0.7, pose.sitting), pose.gaze.y * 0.8 - 0.4};
    const Canvas::Local face(canvas, look, {1, 1}, pose.washing * pose.facing * 0.22);
    drawFace(canvas, pose, coat);
  }
  if (pose.sitting > 0.5) // Its hind paws are tucked away.
    for (const double side : {-1.0, 1.0})
      drawPaw(canvas, pose, 1, side, coat.bib);
  else if (pose.curled < 0.5)
    for (const double end : {-1.0, 1.0})
      drawPaw(canvas, pose, end, 1, coat.bib);
  {
    const Canvas::Local body(canvas, centre);
    drawCollar(canvas, pose, coat);
  }
  drawWings(canvas, pose, 0);
}

} // namespace pcat::view
