#include "view/story/shot.hpp"

namespace pcat::view {
namespace {

Pose withRestingTail(Pose pose, double seconds) {
  for (std::size_t joint = 0; joint < pose.tail.size(); ++joint)
    pose.tail[joint] = restingTail(pose, joint, seconds);
  return pose;
}

} // namespace

Acting running(Point from, Point to, double share, double seconds) {
  const double facing = to.x < from.x ? -1 : 1;
  const Pose pose{.facing = facing, .gaze = {facing, 0}, .running = 1, .stride = seconds * 3.4};
  return {mix(from, to, share), withRestingTail(pose, seconds * 4)};
}

Acting leaping(Point from, Point to, double height, double share, double seconds) {
  const double facing = to.x < from.x ? -1 : 1;
  const double rising = 1 - 2 * share;
  const Pose pose{.stretch = {1 - 0.1 * rising * rising, 1 + 0.14 * rising * rising},
                  .tilt = -0.3 * rising * facing,
                  .facing = facing,
                  .gaze = {0.8 * facing, -0.5 * rising},
                  .airborne = 1,
                  .rising = rising};
  return {mix(from, to, share) - Point{0, 4 * height * share * (1 - share)},
          withRestingTail(pose, seconds * 4)};
}

Pose sleepingPose(double seconds) {
  const double breath = 0.025 * wave(seconds, 2.6);
  return withRestingTail({.stretch = {1.2 - breath, 0.82 + breath},
                          .gaze = {0, 1},
                          .eyelids = 1,
                          .earFlick = 0.4,
                          .sitting = 1},
                         seconds / 3);
}

void drawActing(const Shot& shot, const Acting& cat, double size) {
  const Canvas::Local local(shot.canvas, cat.feet - Point{0, 7 * size}, size);
  drawCat(shot.canvas, cat.pose, shot.coat);
}

void drawSky(Canvas& canvas, const std::array<Colour, 3>& sky, double horizon) {
  canvas.gradient({0, 0, kFrame.width, horizon / 2}, sky[0], sky[1]);
  canvas.gradient({0, horizon / 2, kFrame.width, horizon / 2}, sky[1], sky[2]);
  canvas.rect({0, horizon, kFrame.width, kFrame.height - horizon}, sky[2]);
}

void drawHills(Canvas& canvas, double height, double swell, double seed, Colour colour) {
  constexpr int kStep = 10;
  const auto crest = [&](double x) {
    return Point{x, height + swell * (0.65 * wave(x, 520, seed) + 0.35 * wave(x, 210, seed * 3))};
  };
  for (int x = 0; x < kFrame.width; x += kStep) {
    const Point from = crest(x);
    const Point to = crest(x + kStep);
    canvas.quad(from, to, {to.x, kFrame.height}, {from.x, kFrame.height}, colour);
    canvas.fringe(from, to, colour);
  }
}

void drawStars(const Shot& shot, double opacity, double sunk) {
  for (int star = 0; star < 70; ++star) {
    const double luck = chance(star, 3);
    const Point at{kFrame.width * chance(star, 1),
                   kFrame.height * cycle(chance(star, 2) + sunk * luck)};
    shot.canvas.circle(at, 0.5 + luck * luck * 1.2,
                       faded(kCream, opacity * (0.7 + 0.3 * wave(shot.seconds, 2, luck * 9))));
  }
}

void drawThought(Canvas& canvas, Point head, Point centre, double radius, Colour colour) {
  const double small = std::min(radius, 36.0);
  canvas.circle(mix(head, centre, 0.12), small * 0.09, colour);
  canvas.circle(mix(head, centre, 0.32), small * 0.16, colour);
  canvas.ellipse(centre, {radius * 1.15, radius * 0.7}, colour);
  for (int puff = 0; puff < 9; ++puff) {
    const Point way = toward(kTurn * puff / 9);
    canvas.circle(centre + Point{way.x, way.y * 0.55} * radius,
                  radius * (0.36 + 0.1 * chance(puff)), colour);
  }
}

} // namespace pcat::view
