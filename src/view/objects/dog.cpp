// The dog: a bulldog in a studded collar. Each mood is a pose, and one figure is drawn from it. All
// is in px from the middle of the bottom of its box, with the dog facing right.
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr Colour kFur = rgb(0xdb9a55);
constexpr Colour kPatch = rgb(0x8a5236);
constexpr Colour kMuzzle = rgb(0xfdeed5);
constexpr Colour kOutline = rgb(0x3d2530);
constexpr Colour kTongue = rgb(0xff7d96);

enum class Eyes : std::uint8_t { shut, fierce, weary, spinning };

struct DogPose {
  Point body{-3, -10};
  Point bodyRadii{10.4, 6.6};
  double bodyTilt = 0;
  Point head{6, -14};
  double headTilt = 0;
  std::array<Point, 2> hindPaws{{{-6.5, -1.6}, {-9.5, -1.6}}}; ///< The far one, then the near one.
  std::array<Point, 2> frontPaws{{{6.5, -1.6}, {2.5, -1.6}}};
  double tail = 0; ///< Its angle from upright.
  double ears = 0; ///< How far they swing back and up.
  double jaw = 0;  ///< From 0, shut, to 1.
  double tongue = 0;
  Eyes eyes = Eyes::fierce;
};

// ---- Poses

DogPose lyingDown(double breath) {
  return {.body = {-2.6, -8.8 - 0.4 * breath},
          .bodyRadii = {11.2, 8.6 + 0.4 * breath},
          .head = {6, -8.6},
          .hindPaws = {{{-5, -1.6}, {-5, -1.6}}},
          .frontPaws = {{{12.5, -1.6}, {2, -1.6}}},
          .tail = -1.2};
}

DogPose asleep(double clock) {
  DogPose pose = lyingDown(wave(clock, 2.6, 0.25));
  pose.headTilt = 0.1 + 0.03 * wave(clock, 2.6);
  pose.eyes = Eyes::shut;
  return pose;
}

/// `snap` goes from 0 to 1 and back with each bark.
DogPose barking(double clock, double snap) {
  return {.body = {-3.4, -11},
          .bodyTilt = 0.2,
          .head = {5.6 + 1.6 * snap, -13 - 2 * snap},
          .headTilt = -0.24 * snap,
          .frontPaws = {{{9.5, -1.6}, {5, -1.6}}},
          .tail = 0.3 * wave(clock, 0.12),
          .ears = 0.4 + 0.9 * snap,
          .jaw = snap};
}

/// `stride` counts its bounds, and `pace` is 1 at full speed.
DogPose chasing(double clock, double stride, double pace) {
  const double bounce = 1.2 * pace * wave(stride, 1);
  DogPose pose{.body = {-3, -10.6 - bounce},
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

DogPose panting(double clock) {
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

DogPose dazed(double clock) {
  DogPose pose = lyingDown(-3);
  pose.head = pose.head + Point{wave(clock, 0.9), -1};
  pose.headTilt = 0.2 * wave(clock, 0.9);
  pose.hindPaws[1].x = -13.5;
  pose.ears = 0.5;
  pose.jaw = 0.2;
  pose.tongue = 0.5;
  pose.eyes = Eyes::spinning;
  return pose;
}

// ---- The figure

/// `side` is -1 for the eye on the left, and 1 for the other.
void drawEye(Canvas& canvas, Eyes eyes, double side, double clock) {
  const Canvas::Local local(canvas, {2.2 + side * 3, -2.3});
  switch (eyes) {
  case Eyes::shut:
    return canvas.curve({-1.7, 0}, {0, 1.9}, {1.7, 0}, 0.8, 0.8, kOutline);
  case Eyes::fierce:
    canvas.circle({}, 2, kWhite);
    canvas.circle({0.6, 0.3}, 1, kOutline);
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

void drawMouth(Canvas& canvas, const DogPose& pose) {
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

void drawHead(Canvas& canvas, const DogPose& pose, Colour outline, double clock) {
  const Canvas::Local local(canvas, pose.head, {1, 1}, pose.headTilt);
  const auto drawEar = [&](Point root, double angle) {
    const Point middle = root + toward(angle) * 2.8;
    canvas.ellipse(middle, {4.3, 2.8}, outline, angle);
    canvas.ellipse(middle, {3.7, 2.2}, darker(kPatch, 0.15), angle);
  };
  canvas.arc({-0.8, 0.6}, 7.8, 1.8, 3.6, 3, kCoral);
  for (const double stud : {2.3, 2.8, 3.3})
    canvas.polygon({Point{-0.8, 0.6} + toward(stud - 0.14) * 8.2,
                    Point{-0.8, 0.6} + toward(stud) * 11,
                    Point{-0.8, 0.6} + toward(stud + 0.14) * 8.2},
                   kWhite);
  drawEar({5, -6.2}, 0.75 - 1.3 * pose.ears);
  canvas.ellipse({0.4, 0}, {8.2, 7.6}, outline);
  canvas.ellipse({0.4, 0}, {7.6, 7}, kFur);
  canvas.polygon({{1.8, -6.9}, {2.9, -6.6}, {4, 0}, {1.4, 0}}, kMuzzle);
  drawEye(canvas, pose.eyes, -1, clock);
  drawEye(canvas, pose.eyes, 1, clock);
  drawMouth(canvas, pose);
  drawEar({-4, -6}, 2.1 + pose.ears);
}

/// The tail, trunk and legs, `grown` px larger all round.
void drawTrunk(Canvas& canvas, const DogPose& pose, double grown, Colour front, Colour back) {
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

void drawFigure(Canvas& canvas, const DogPose& pose, Colour outline, double clock) {
  drawTrunk(canvas, pose, 0.6, outline, outline);
  drawTrunk(canvas, pose, 0, kFur, darker(kFur, 0.22));
  {
    const Canvas::Local spine(canvas, pose.body, {1, 1}, pose.bodyTilt);
    canvas.ellipse({-3, 3.1 - pose.bodyRadii.y}, {4.4, 2.5}, kPatch, -0.2);
  }
  for (const auto& paws : {pose.hindPaws, pose.frontPaws})
    for (const Point paw : paws) {
      canvas.ellipse(paw + Point{0.6, -0.2}, {3.1, 1.9}, outline);
      canvas.ellipse(paw + Point{0.6, -0.3}, {2.5, 1.4}, kMuzzle);
    }
  drawHead(canvas, pose, outline, clock);
}

// ---- What shows each mood besides the pose

/// The letters must read the right way round, so `facing` undoes the dog's mirror.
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

void drawMood(const Scene& scene, const Dog& dog, double stride, double clock) {
  Canvas& canvas = scene.canvas;
  const Tuning& tuning = scene.moment.tuning;
  const auto draw = [&](const DogPose& pose) {
    drawFigure(canvas, pose, scene.options.highContrast ? kCoral : kOutline, clock);
  };
  switch (dog.mood) {
  case DogMood::asleep:
    draw(asleep(clock));
    return drawSnores(canvas, clock, dog.facing);
  case DogMood::barking: {
    // Two barks, in time with the sound.
    const auto began = static_cast<double>(dog.moodUntil - tuning.dog_bark_time);
    const double since = std::max(0.0, scene.moment.seconds() - began / kTicksPerSecond);
    const double snap = since < 0.44 ? std::abs(wave(since, 0.44)) : 0;
    draw(barking(clock, snap));
    return drawWarning(canvas, since, snap);
  }
  case DogMood::chasing: {
    const double pace =
        std::min(1.0, 2 * toPixels(magnitude(dog.speed)) / toPixels(tuning.dog_speed));
    drawKickedDust(canvas, stride, pace);
    return draw(chasing(clock, stride, pace));
  }
  case DogMood::panting:
    draw(panting(clock));
    return drawSweat(canvas, clock);
  case DogMood::dazed:
    draw(dazed(clock));
    return drawCirclingStars(canvas, clock);
  }
}

void drawDog(const Scene& scene, const Actor& actor) {
  constexpr double kPxPerBound = 44;
  const Dog& dog = scene.moment.now.state<Dog>(actor.state);
  const Box box = scene.moment.boxOf(actor);
  const double stride = toPixels(box.left) * dog.facing / kPxPerBound;
  drawCreature(scene, actor,
               {.facing = 1.0 * dog.facing,
                .contact = slopeContactOf(scene.level, box, actor.frame),
                .ringed = false},
               [&](double clock) { drawMood(scene, dog, stride, clock); });
}

void drawCollision(const Scene& scene, const Actor& actor) {
  const bool harmless = actor.rules->isHarmless(actor, scene.moment.now);
  drawBoxFrame(scene, scene.moment.boxOf(actor), harmless ? kHelpful : kHarmful);
}

} // namespace

const ObjectArt kDogArt = ActorArt{
    drawDog, drawNoRoute, drawCollision, {.scale = 0.48, .neighbours = {"...", "...", "###"}}};

void showBark(Effect& effect) { effect.add(ring(faded(kCoral, 0.8), 30)); }

void showPant(Effect& effect) { effect.add(dust(5, 50, -kPi / 2, 3), {0, 9 * kPixel}); }

} // namespace pcat::view
