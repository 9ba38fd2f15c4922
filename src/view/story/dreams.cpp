// The scenes on the cushion: falling asleep, the dream that goes on, and waking.
#include "view/canvas/symbols.hpp"
#include "view/story/shot.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"

namespace pcat::view {
namespace {

constexpr double kCloseUp = 6;
constexpr Point kBed{250, 262}; ///< The top of the cushion.
constexpr Point kDream{450, 130};
constexpr std::array kWashing{rgb(0xff8fa3), rgb(0xffd166), rgb(0x7bdff2), rgb(0xb69cff)};
constexpr std::array kSuds{rgb(0x9fdcea), rgb(0xc9eef0), rgb(0xfbe9f0)};
constexpr std::array kSpace{rgb(0x17163a), rgb(0x2c2463), rgb(0x5a3d8a)};

/// `morning` goes from 0 at night to 1.
void drawAttic(const Shot& shot, double morning) {
  Canvas& canvas = shot.canvas;
  const Colour wall = mix(rgb(0x4a3552), rgb(0xc99670), morning);
  const Colour beam = darker(wall, 0.35);
  const Colour light = mix(rgb(0xaebcff), rgb(0xfff0c0), morning);
  canvas.rect(kFrame, wall);
  for (int board = 0; board < 16; ++board)
    canvas.rect({40.0 * board, 0, 38, 300}, lighter(wall, 0.02 + 0.04 * chance(board)));

  constexpr Point kWindow{396, 122};
  canvas.circle(kWindow, 58, mix(rgb(0x232650), rgb(0xaee3f2), morning));
  canvas.circle(kWindow + Point{18, -18}, 15, faded(kCream, 1 - morning));
  drawCloud(canvas, kWindow + Point{-8, 30}, 15, 0, mix(rgb(0x3a3d70), kWhite, morning));
  canvas.ring(kWindow, 60, 11, beam);
  canvas.stroke({kWindow - Point{58, 0}, kWindow + Point{58, 0}}, 5, beam);
  canvas.stroke({kWindow - Point{0, 58}, kWindow + Point{0, 58}}, 5, beam);

  for (const double side : {-1.0, 1.0}) {
    canvas.polygon({{320 + side * 100, 0}, {320 + side * 330, 0}, {320 + side * 330, 230}},
                   darker(wall, 0.5));
    canvas.stroke({{320 + side * 90, -10}, {320 + side * 340, 240}}, 22, beam);
  }
  canvas.rect({0, 292, 640, 68}, darker(wall, 0.22));
  canvas.rect({0, 292, 640, 4}, beam);
  canvas.ellipse({270, 316}, {190, 17}, mix(wall, rgb(0x4f9a9a), 0.55));
  canvas.quad(kWindow + Point{-42, -40}, kWindow + Point{46, 36}, {370, 326}, {90, 310},
              faded(light, 0.3), faded(light, 0.08));
  for (int mote = 0; mote < 16; ++mote)
    canvas.circle(mix(kWindow, {230, 290}, cycle(chance(mote, 1) + shot.seconds / 40)) +
                      Point{90 * chance(mote, 2) - 45, 6 * wave(shot.seconds, 5, chance(mote))},
                  1, faded(light, 0.7));
  drawCushion(canvas, kBed + Point{0, 54}, 180);
}

/// `sleep` goes from 0 when it sits up to 1.
Pose dozingPose(double sleep, double seconds) {
  Pose pose = sleep < 0.5 ? sittingPose(seconds / 3) : sleepingPose(seconds);
  pose.stretch = mix(Point{1, 1}, sleepingPose(seconds).stretch, sleep);
  pose.gaze = {0, sleep};
  pose.eyelids = std::min(1.0, 1.4 * sleep);
  return pose;
}

void drawSnores(const Shot& shot, double opacity) {
  for (int snore = 0; snore < 3; ++snore) {
    const double age = cycle(shot.seconds / 2.6 + snore / 3.0);
    const Canvas::Local local(shot.canvas, kBed + Point{-58 - 34 * age, -70 - 70 * age},
                              3 + 6 * age);
    shot.canvas.stroke({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, 0.4,
                       faded(kCream, opacity * std::sin(age * kPi)));
  }
}

void drawSock(Canvas& canvas, Point top, double size, double angle, Colour wool) {
  const Canvas::Local local(canvas, top, {size, size}, angle);
  canvas.line({0, 0.3}, {0, 1.5}, 0.7, wool);
  canvas.line({0, 1.5}, {0.7, 1.9}, 0.7, wool);
  canvas.rect({-0.38, 0, 0.76, 0.36}, kCream);
  canvas.rect({-0.35, 0.7, 0.7, 0.16}, lighter(wool, 0.5));
}

void drawBubble(Canvas& canvas, Point centre, double radius) {
  canvas.circle(centre, radius, faded(kWhite, 0.2));
  canvas.ring(centre, radius, 0.8 + radius / 30, faded(kWhite, 0.85));
  canvas.arc(centre, radius * 0.78, -2.7, -1.9, radius / 9, kWhite);
  canvas.arc(centre, radius * 0.86, 0.2, 1.3, radius / 14, faded(kWashing[0], 0.7));
}

void drawSleepyMoon(Canvas& canvas, Point centre, double radius) {
  const Canvas::Local local(canvas, centre, radius);
  const Colour face = rgb(0xfff1c4);
  canvas.glow({}, 1.9, faded(face, 0.4));
  canvas.circle({}, 1, face);
  for (const auto& [at, size] :
       {std::pair{Point{0.5, -0.55}, 0.16}, {{-0.62, -0.42}, 0.11}, {{0.68, 0.42}, 0.1}})
    canvas.circle(at, size, darker(face, 0.08));
  for (const double side : {-1.0, 1.0}) {
    canvas.arc({side * 0.32, -0.04}, 0.15, 0.3, kPi - 0.3, 0.05, darker(face, 0.55));
    canvas.ellipse({side * 0.5, 0.26}, {0.13, 0.08}, faded(kWashing[0], 0.6));
  }
  canvas.arc({0, 0.28}, 0.16, 0.4, kPi - 0.4, 0.05, darker(face, 0.55));
}

void drawWashingLine(const Shot& shot, double y, int seed) {
  shot.canvas.curve({-10, y}, {320, y + 70}, {650, y}, 1.6, 1.6, kCream);
  for (int peg = 1; peg < 10; ++peg) {
    const double share = peg / 10.0;
    drawSock(shot.canvas, {660 * share - 10, y + 140 * share * (1 - share)}, 17,
             0.16 * wave(shot.seconds, 2, share), kWashing[(peg + seed) % kWashing.size()]);
  }
}

/// A hand in a woolly sleeve pushes a bowl in, and goes away again.
void drawBreakfast(const Shot& shot) {
  Canvas& canvas = shot.canvas;
  const Point bowl{mix(740, 430, shot.eased(4.8, 6)), 320};
  drawFish(canvas, bowl + Point{0, -36}, 62);
  canvas.polygon(
      {bowl + Point{-38, -28}, bowl + Point{38, -28}, bowl + Point{48, 0}, bowl + Point{-48, 0}},
      rgb(0x3f8fd0));
  canvas.line(bowl + Point{-38, -28}, bowl + Point{38, -28}, 6, rgb(0x7cc0f0));
  drawPaw(canvas, bowl + Point{0, -12}, 16, kCream);
  const Point hand = bowl + Point{62 + 260 * shot.eased(6.4, 7.4), -20};
  const Colour skin = rgb(0xd9a07a);
  canvas.line(hand, hand + Point{44, -14}, 27, skin);
  canvas.line(hand + Point{8, -8}, hand + Point{-12, -17}, 10, skin);
  canvas.stroke({hand + Point{34, -11}, hand + Point{260, -96}}, 44, rgb(0x5c9a6a));
  canvas.stroke({hand + Point{32, -10}, hand + Point{50, -17}}, 38, rgb(0x86bf8f));
}

} // namespace

void drawFallingAsleep(const Shot& shot) {
  Canvas& canvas = shot.canvas;
  drawAttic(shot, 0);
  // It nods off, starts awake, and then gives in.
  const double sleep = 0.45 * shot.during(0.6, 1.9) + shot.eased(2.2, 3.2);
  drawActing({canvas, shot.seconds, withRim(shot.coat)}, {kBed, dozingPose(sleep, shot.seconds)},
             kCloseUp);
  drawSnores(shot, shot.eased(3, 3.6));

  const double radius = 70 * shot.eased(3.8, 4.5) + 620 * std::pow(shot.through(5.8, 7.4), 2);
  if (radius <= 0)
    return;
  drawThought(canvas, kBed + Point{50, -60}, kDream, radius, kSuds[0]);
  const Canvas::Local dream(canvas, kDream, radius / 70);
  for (int thing = 0; thing < 5; ++thing) {
    const double angle = kTurn * thing / 5 + shot.seconds * 0.6;
    const Point at{52 * std::cos(angle), 26 * std::sin(angle)};
    drawSock(canvas, at - Point{0, 10}, 12, 0.5 * std::sin(angle),
             kWashing[thing % kWashing.size()]);
    drawBubble(canvas, at * -0.55, 4 + 1.5 * thing);
  }
}

void drawFloatingAway(const Shot& shot) {
  Canvas& canvas = shot.canvas;
  const double height = shot.eased(0.4, 4.6);
  drawSky(canvas,
          {mix(kSuds[0], kSpace[0], height * 1.5), mix(kSuds[1], kSpace[1], height * 1.2),
           mix(kSuds[2], kSpace[2], height)},
          360);
  drawStars(shot, ramp(height, 0.3, 0.9), height);
  drawSleepyMoon(canvas, {450, mix(-330, 140, height)}, 78);
  for (int line = 0; line < 3; ++line)
    drawWashingLine(shot, 230 - 170.0 * line + 640 * height, line);
  for (int bubble = 0; bubble < 14; ++bubble)
    drawBubble(
        canvas,
        {640 * chance(bubble, 1), 360 * chance(bubble, 2) + 520 * height - 22 * shot.seconds},
        5 + 16 * chance(bubble, 3));

  const Point at{mix(290, 230, height) + 14 * wave(shot.seconds, 3.4),
                 214 + 8 * wave(shot.seconds, 2.3)};
  Pose pose = sittingPose(shot.seconds);
  pose.gaze = mix(Point{0, 0.9}, {0.8, -0.5}, shot.eased(2.2, 2.8));
  pose.tilt = 0.22 * wave(shot.seconds, 3.4, 0.25);
  drawActing({canvas, shot.seconds, withRim(shot.coat)}, {at + Point{5, 28}, pose}, 3.6);
  drawBubble(canvas, at, 58 + 1.5 * wave(shot.seconds, 1.1));
}

void drawWaking(const Shot& shot) {
  constexpr double kPopsAt = 2.6;
  Canvas& canvas = shot.canvas;
  drawAttic(shot, 1);
  const double stretch = std::sin(kPi * shot.eased(3.6, 4.8));
  Pose pose = dozingPose(1 - shot.eased(kPopsAt, kPopsAt + 0.6), shot.seconds);
  pose.stretch = pose.stretch + Point{-0.16, 0.26} * stretch;
  pose.gaze = mix(pose.gaze, {0.9, 0.4}, shot.eased(4.9, 5.3));
  if (stretch > 0.3 || shot.seconds > 6.2)
    pose.mood = Mood::happy;
  drawActing(shot, {kBed, pose}, kCloseUp);
  drawSnores(shot, 1 - shot.eased(2, kPopsAt));
  drawBreakfast(shot);
  for (int heart = 0; heart < 5; ++heart) {
    const double age = shot.through(6.2 + 0.4 * heart, 8.2 + 0.4 * heart);
    drawHeart(canvas, kBed + Point{130 * chance(heart, 2) - 65, -100 - 90 * age}, 16 + 14 * age,
              faded(kCoral, 2 * std::sin(age * kPi)));
  }

  if (const double pop = shot.through(kPopsAt, kPopsAt + 0.5); pop <= 0) {
    const double radius = mix(640, 66, shot.eased(0, 1.8));
    drawThought(canvas, kBed + Point{50, -60}, kDream, radius, kSpace[1]);
    drawSleepyMoon(canvas, kDream, 26 + radius / 12);
  } else {
    for (int star = 0; star < 10; ++star)
      drawStar(canvas, kDream + toward(kTurn * star / 10) * (50 + 60 * pop), 22 * (1 - pop), kGold);
  }
}

} // namespace pcat::view
