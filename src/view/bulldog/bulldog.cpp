#include "view/bulldog/bulldog.hpp"

#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/scene/effect.hpp"

namespace pcat::view::bulldog {
namespace {

constexpr Colour kMuzzle = rgb(0xfdeed5);
constexpr Colour kTongue = rgb(0xff7d96);

Pose lyingDown(double breath) {
  return {.body = {-2.6, -8.8 - 0.4 * breath},
          .bodyRadii = {11.2, 8.6 + 0.4 * breath},
          .head = {6, -8.6},
          .hindPaws = {{{-5, -1.6}, {-5, -1.6}}},
          .frontPaws = {{{12.5, -1.6}, {2, -1.6}}},
          .tail = -1.2};
}

/// `side` is -1 for the eye on the left, and 1 for the other.
void drawEye(Canvas& canvas, const Pose& pose, double side, double clock) {
  const Canvas::Local local(canvas, {2.2 + side * 3, -2.3});
  switch (pose.eyes) {
  case Eyes::shut:
    return canvas.curve({-1.7, 0}, {0, 1.9}, {1.7, 0}, 0.8, 0.8, kOutline);
  case Eyes::fierce:
    canvas.circle({}, 2, kWhite);
    canvas.circle(pose.gaze * 0.7, 1, kOutline);
    return canvas.line({side * 2.2, -2.5}, {-side * 1.9, -0.9}, 1.4, kOutline);
  case Eyes::weary:
    canvas.ellipse({0, 0.4}, {1.9, 1.4}, kWhite);
    canvas.circle({0.3, 0.3}, 0.9, kOutline);
    return canvas.line({side * 2, -0.2}, {-side * 1.7, -1.1}, 0.9, kOutline);
  case Eyes::spinning:
    canvas.circle({}, 2.2 + 0.3 * side, kWhite);
    return canvas.circle(toward(side * clock * 11) * 1.05, 0.8, kOutline);
  }
}

void drawMouth(Canvas& canvas, const Pose& pose) {
  const Point chin{3.2, 5 + 4 * pose.jaw};
  canvas.ellipse(chin, {5, 2.7}, kOutline);
  canvas.ellipse(chin, {4.4, 2.1}, kMuzzle);
  canvas.ellipse({3.2, 3.6 + 2 * pose.jaw}, {4, 1 + 2.3 * pose.jaw}, rgb(0x6b1f35));
  if (pose.tongue > 0)
    canvas.line({3.6, 5}, {3.9, 5 + 5 * pose.tongue}, 3, kTongue);
  for (const double side : {-1.0, 1.0})
    canvas.ellipse({3.2 + side * 2.7, 2.8}, {3.5, 2.7}, darker(kMuzzle, 0.3), side * 0.35);
  for (const double side : {-1.0, 1.0})
    canvas.ellipse({3.2 + side * 2.6, 2.4}, {3.3, 2.5}, kMuzzle, side * 0.35);
  // Its underbite.
  for (const double side : {-1.0, 1.0}) {
    const Point root = chin + Point{side * 2.7, 0.3 - 1.2 * pose.jaw};
    canvas.polygon({root + Point{-1.3, 0.2}, root + Point{0, -3}, root + Point{1.3, 0.2}},
                   kOutline);
    canvas.polygon({root + Point{-0.8, 0}, root + Point{0, -2.1}, root + Point{0.8, 0}}, kWhite);
  }
  canvas.ellipse({3.4, 0.6}, {2.2, 1.5}, kOutline);
  canvas.ellipse({2.8, 0.1}, {0.8, 0.4}, faded(kWhite, 0.6));
}

void drawHead(Canvas& canvas, const Pose& pose, const Colours& colours, double clock) {
  const Canvas::Local local(canvas, pose.head, {1, 1}, pose.headTilt);
  const auto drawEar = [&](Point root, double angle) {
    const Point middle = root + toward(angle) * 2.8;
    canvas.ellipse(middle, {4.3, 2.8}, colours.outline, angle);
    canvas.ellipse(middle, {3.7, 2.2}, darker(colours.patch, 0.15), angle);
  };
  canvas.arc({-0.8, 0.6}, 7.8, 1.8, 3.6, 3, kCoral);
  for (const double stud : {2.3, 2.8, 3.3})
    canvas.polygon({Point{-0.8, 0.6} + toward(stud - 0.14) * 8.2,
                    Point{-0.8, 0.6} + toward(stud) * 11,
                    Point{-0.8, 0.6} + toward(stud + 0.14) * 8.2},
                   kWhite);
  drawEar({5, -6.2}, 0.75 - 1.3 * pose.ears);
  canvas.ellipse({0.4, 0}, {8.2, 7.6}, colours.outline);
  canvas.ellipse({0.4, 0}, {7.6, 7}, colours.fur);
  canvas.polygon({{1.8, -6.9}, {2.9, -6.6}, {4, 0}, {1.4, 0}}, kMuzzle);
  drawEye(canvas, pose, -1, clock);
  drawEye(canvas, pose, 1, clock);
  drawMouth(canvas, pose);
  drawEar({-4, -6}, 2.1 + pose.ears);
}

/// The tail, trunk and legs, `grown` px larger all round.
void drawTrunk(Canvas& canvas, const Pose& pose, double grown, Colour front, Colour back) {
  const Point along = toward(pose.bodyTilt);
  const Point hip = pose.body - along * 5 + Point{0, 2};
  const Point shoulder = pose.body + along * 6 + Point{0, 2};
  const Point rump = pose.body - along * (pose.bodyRadii.x - 1) - Point{0, 2};
  canvas.line(rump, rump + toward(pose.tail - 1.9) * 4.4, 2.6 + 2 * grown, front);
  for (std::size_t i = 0; i < 2; ++i) {
    canvas.line(hip, pose.hindPaws[i] - Point{0, 0.6}, 4 + 2 * grown, i == 0 ? back : front);
    canvas.line(shoulder, pose.frontPaws[i] - Point{0, 0.6}, 4 + 2 * grown, i == 0 ? back : front);
  }
  canvas.ellipse(pose.body, pose.bodyRadii + Point{grown, grown}, front, pose.bodyTilt);
}

} // namespace

Pose asleep(double clock) {
  Pose pose = lyingDown(wave(clock, 2.6, 0.25));
  pose.headTilt = 0.1 + 0.03 * wave(clock, 2.6);
  pose.eyes = Eyes::shut;
  return pose;
}

Pose barking(double clock, double snap) {
  return {.body = {-3.4, -11},
          .bodyTilt = 0.2,
          .head = {5.6 + 1.6 * snap, -13 - 2 * snap},
          .headTilt = -0.24 * snap,
          .frontPaws = {{{9.5, -1.6}, {5, -1.6}}},
          .tail = 0.3 * wave(clock, 0.12),
          .ears = 0.4 + 0.9 * snap,
          .jaw = snap};
}

Pose chasing(double clock, double stride, double pace) {
  const double bounce = 1.2 * pace * wave(stride, 1);
  Pose pose{.body = {-3, -10.6 - bounce},
            .bodyTilt = 0.13 * pace * wave(stride, 1, 0.25),
            .head = {6.6, -13.6 - 0.7 * bounce},
            .headTilt = 0.06,
            .tail = -0.6 + 0.4 * wave(clock, 0.16),
            .ears = pace * (1.1 + 0.35 * wave(stride, 1, -0.2)),
            .jaw = 0.5 + 0.2 * wave(clock, 0.22)};
  const auto step = [&](double lag) {
    return Point{4.6 * wave(stride, 1, lag), -3.4 * std::max(0.0, wave(stride, 1, lag + 0.25))} *
           pace;
  };
  for (std::size_t i = 0; i < 2; ++i) {
    const double lag = i == 0 ? 0.12 : 0;
    pose.frontPaws[i] = pose.frontPaws[i] + step(lag);
    pose.hindPaws[i] = pose.hindPaws[i] + step(lag + 0.5);
  }
  return pose;
}

Pose panting(double clock) {
  const double heave = wave(clock, 0.3);
  return {.body = {-3.4, -8.6},
          .bodyRadii = {10, 7.2 + 0.4 * heave},
          .bodyTilt = -0.45,
          .head = {5.6, -14.4 + 0.5 * heave},
          .headTilt = 0.1,
          .hindPaws = {{{-3, -1.6}, {-4.5, -1.6}}},
          .tail = -1.3,
          .ears = -0.15,
          .jaw = 0.5 + 0.12 * heave,
          .tongue = 0.85 + 0.15 * heave,
          .eyes = Eyes::weary};
}

Pose dazed(double clock) {
  Pose pose = lyingDown(-3);
  pose.head = pose.head + Point{wave(clock, 0.9), -1};
  pose.headTilt = 0.2 * wave(clock, 0.9);
  pose.hindPaws[1].x = -13.5;
  pose.ears = 0.5;
  pose.jaw = 0.2;
  pose.tongue = 0.5;
  pose.eyes = Eyes::spinning;
  return pose;
}

void drawFigure(Canvas& canvas, const Pose& pose, const Colours& colours, double clock) {
  drawTrunk(canvas, pose, 0.6, colours.outline, colours.outline);
  drawTrunk(canvas, pose, 0, colours.fur, darker(colours.fur, 0.22));
  {
    const Canvas::Local spine(canvas, pose.body, {1, 1}, pose.bodyTilt);
    canvas.ellipse({-3, 3.1 - pose.bodyRadii.y}, {4.4, 2.5}, colours.patch, -0.2);
  }
  for (const auto& paws : {pose.hindPaws, pose.frontPaws})
    for (const Point paw : paws) {
      canvas.ellipse(paw + Point{0.6, -0.2}, {3.1, 1.9}, colours.outline);
      canvas.ellipse(paw + Point{0.6, -0.3}, {2.5, 1.4}, kMuzzle);
    }
  drawHead(canvas, pose, colours, clock);
}

// ---- What shows each mood besides the pose

void drawSnores(Canvas& canvas, double clock, double facing) {
  for (int snore = 0; snore < 3; ++snore) {
    const double rise = cycle(clock / 2.6 + (snore + 0.6) / 3);
    const double size = 1 + 1.3 * rise;
    const Canvas::Local local(canvas, {9 + 7 * rise, -19 - 16 * rise}, {facing * size, size}, 0,
                              ramp(rise, 0, 0.15) * ramp(rise, 1, 0.7));
    for (const double width : {1.1, 0.55})
      canvas.stroke({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, width, width > 1 ? kOutline : kWhite);
  }
}

void drawWarning(Canvas& canvas, double since, double snap) {
  for (const double angle : {-0.55, 0.0, 0.55}) {
    const Point mouth{13, -11};
    canvas.line(mouth + toward(angle) * (4 + 2 * snap), mouth + toward(angle) * (4 + 7 * snap),
                1.2 * snap, kCream);
  }
  const Canvas::Local mark(canvas, {6, -27}, 1 - ringing(since) * 0.7);
  for (const double grown : {0.8, 0.0}) {
    const Colour colour = grown > 0 ? kCream : kCoral;
    canvas.polygon({{-2 - grown, -11 - grown},
                    {2 + grown, -11 - grown},
                    {1 + grown, -3.6 + grown},
                    {-1 - grown, -3.6 + grown}},
                   colour);
    canvas.circle({0, -1}, 1.5 + grown, colour);
  }
}

void drawKickedDust(Canvas& canvas, double stride, double pace) {
  for (int puff = 0; puff < 3; ++puff) {
    const double age = cycle(stride + puff / 3.0);
    canvas.circle({-11 - 15 * age, -1.5 - 4 * age}, pace * (1.2 + 2.2 * age),
                  faded(kDust, 1 - age));
  }
}

void drawSweat(Canvas& canvas, double clock) {
  for (const double side : {-1.0, 1.0}) {
    const double age = cycle(clock / 0.7 + side / 4 + 0.1);
    canvas.ellipse({5 + side * (6 + 7 * age), -23 - 14 * age * (0.8 - age)}, {1, 1.6},
                   faded(kIceColour, 3 * (1 - age)), side * (1 + 1.6 * age));
  }
}

void drawCirclingStars(Canvas& canvas, double clock) {
  for (int star = 0; star < 3; ++star) {
    const Point round = toward(clock * 5 + kTurn * star / 3);
    drawStar(canvas, {6 + 9 * round.x, -22 + 2.4 * round.y}, 5.5 + 1.5 * round.y, kGold);
  }
}

} // namespace pcat::view::bulldog
