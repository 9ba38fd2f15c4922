// The scenes on the way home. In each, the cat sees its window from a little nearer.
#include "view/story/shot.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

constexpr double kCatScale = 3.2;
constexpr Point kPerch{190, 268};

/// The cat sits, looks at its window, and thinks of its cushion.
void drawLonging(const Shot& shot, Point feet, double from, double to) {
  Pose pose = sittingPose(shot.seconds);
  pose.gaze = {0.9, -0.4};
  const double crouch = shot.eased(to - 0.3, to);
  pose.crouching = crouch;
  pose.stretch = {1 + 0.18 * crouch, 1 - 0.2 * crouch};
  const double thinking = shot.during(from + 0.5, to - 0.3);
  if (shot.during(from + 1.1, to - 0.6) > 0.5)
    pose.mood = Mood::happy;
  drawActing(shot, {feet, pose}, kCatScale);
  if (thinking <= 0)
    return;
  const Point cloud = feet + Point{64, -132};
  drawThought(shot.canvas, feet + Point{14, -60}, cloud, 42 * thinking, kCream);
  const Point bed = cloud + Point{0, 26 * thinking + 1.5 * wave(shot.seconds, 1.4)};
  drawCushion(shot.canvas, bed, 58 * thinking);
  drawActing(shot, {bed - Point{-2, 17} * thinking, sleepingPose(shot.seconds)}, 2.1 * thinking);
}

/// It runs up to its perch, longs for home, and leaps on.
void drawStopOnTheWay(const Shot& shot, Point landing = {470, 440}, double farScale = kCatScale) {
  const double leap = shot.through(4, 5);
  if (shot.seconds < 1.1)
    drawActing(shot, running({-40, kPerch.y}, kPerch, shot.through(0, 1.1), shot.seconds),
               kCatScale);
  else if (leap <= 0)
    drawLonging(shot, kPerch, 1.1, 4);
  else if (leap < 1)
    drawActing(shot, leaping(kPerch, landing, 110, leap, shot.seconds),
               mix(kCatScale, farScale, leap));
}

void drawClouds(const Shot& shot, Colour colour) {
  for (int cloud = 0; cloud < 4; ++cloud)
    drawCloud(shot.canvas, {40 + 175.0 * cloud + 3 * shot.seconds, 62 + 50 * chance(cloud, 7)},
              11 + 8 * chance(cloud, 2), chance(cloud, 3), colour);
}

void drawBush(Canvas& canvas, Point foot, double size, Colour colour) {
  const Canvas::Local local(canvas, foot, size);
  for (const auto& [at, radius] :
       {std::pair{Point{-1, -0.3}, 0.7}, {{-0.2, -0.8}, 0.85}, {{0.8, -0.4}, 0.75}})
    canvas.circle(at, radius, colour);
  for (int leaf = 0; leaf < 7; ++leaf)
    canvas.ellipse({2.2 * chance(leaf, 1) - 1.2, -1 * chance(leaf, 2) - 0.1}, {0.13, 0.06},
                   lighter(colour, 0.18), leaf);
}

/// Pointed boards on two rails. `top` is that of the rail that the cat can walk on.
void drawFence(Canvas& canvas, double left, double right, double top, Colour paint) {
  for (const double y : {top, top + 46})
    canvas.rect({left, y, right - left, 9}, darker(paint, 0.25));
  for (int board = 0; left + 22 * board + 17 <= right; ++board) {
    const double x = left + 22 * board + 2;
    canvas.polygon(
        {{x, top + 90}, {x, top + 8}, {x + 8, top}, {x + 16, top + 8}, {x + 16, top + 90}},
        darker(paint, 0.08 * chance(board)));
  }
}

void drawHouses(Canvas& canvas, double ground, double size, int seed, Colour colour, Colour light) {
  for (int house = 0; house * size * 1.05 < kFrame.width + size; ++house) {
    const Canvas::Local local(
        canvas, {house * size * 1.05, ground - size * 0.35 * chance(house, seed)}, size);
    canvas.rect({0.15, -0.62, 0.12, 0.4}, colour);
    canvas.polygon({{-0.55, 3}, {-0.55, -0.1}, {0, -0.55}, {0.55, -0.1}, {0.55, 3}}, colour);
    canvas.stroke({{-0.6, -0.06}, {0, -0.56}, {0.6, -0.06}}, 0.06, darker(colour, 0.15));
    for (const double x : {-0.28, 0.12})
      canvas.rect({x, 0, 0.16, 0.2},
                  chance(house, seed, x < 0) < 0.3 ? light : darker(colour, 0.12));
  }
}

void drawPines(Canvas& canvas, double ground, double size, int seed, Colour colour) {
  for (int pine = 0; pine < 16; ++pine) {
    const Canvas::Local local(canvas, {41.0 * pine + 30 * chance(pine, seed), ground},
                              size * (0.6 + 0.5 * chance(pine, seed, 1)));
    for (const double tier : {0.0, 0.28, 0.54})
      canvas.polygon({{-0.34 + tier * 0.26, -tier}, {0, -tier - 0.5}, {0.34 - tier * 0.26, -tier}},
                     lighter(colour, tier * 0.3));
  }
}

void drawStack(const Shot& shot, Point top, double width, Colour brick) {
  Canvas& canvas = shot.canvas;
  const Canvas::Local local(canvas, top, width / 60);
  canvas.rect({-26, 8, 52, 400}, brick);
  canvas.roundedRect({-30, 0, 60, 10}, 2, lighter(brick, 0.16));
  for (int course = 0; course < 16; ++course)
    canvas.rect({-24 + 34 * chance(course, 4), 15 + 8.0 * course, 14, 5}, darker(brick, 0.14));
}

void drawSmoke(const Shot& shot, Point from, double size, Colour colour) {
  for (int puff = 0; puff < 6; ++puff) {
    const double age = cycle(shot.seconds / 5 + puff / 6.0 + from.x);
    shot.canvas.circle(from + Point{age * age * 2.4, -age * 3.4} * size, size * (0.25 + 0.6 * age),
                       faded(colour, 0.5 * (1 - age)));
  }
}

void drawMoth(const Shot& shot, Point at) {
  shot.canvas.glow(at, 22, faded(kCream, 0.5));
  for (const double side : {-1.0, 1.0})
    shot.canvas.ellipse(at + Point{side * 4, -2}, {6, 3.2}, kCream,
                        side * (0.7 * wave(shot.seconds, 0.16) - 0.5));
  shot.canvas.ellipse(at, {1.4, 3.4}, rgb(0xb89a7a));
}

/// It swings shut behind the cat, and rattles.
void drawGate(const Shot& shot, double shutAt) {
  const double shut = std::pow(shot.through(shutAt - 0.4, shutAt), 2);
  const double rattle = shot.seconds > shutAt ? ringing(shot.seconds - shutAt) : 0;
  const Colour paint = rgb(0xf3e6d4);
  {
    const Canvas::Local swung(shot.canvas, {392, 0}, {mix(0.14, 1, shut) - 0.05 * rattle, 1});
    drawFence(shot.canvas, -90, 0, 222, darker(paint, 0.1));
    shot.canvas.stroke({{-86, 272}, {-4, 228}}, 6, darker(paint, 0.3));
  }
  drawFence(shot.canvas, 402, 680, 222, paint);
  for (const double x : {290.0, 392.0}) {
    shot.canvas.rect({x, 208, 12, 104}, darker(paint, 0.2));
    shot.canvas.circle({x + 6, 203}, 8, darker(paint, 0.2));
  }
  for (int ray = 0; ray < 4 && shot.during(shutAt - 0.1, shutAt + 0.5) > 0.3; ++ray) {
    const Point way = toward(-kPi + 0.5 * ray);
    shot.canvas.line(Point{290, 204} + way * 20, Point{290, 204} + way * 34, 3, kGold);
  }
}

void drawCatShutOut(const Shot& shot, double shutAt) {
  constexpr Point kStop{150, 312};
  const double startled = shot.through(shutAt, shutAt + 0.45);
  if (shot.seconds < 1.7)
    return drawActing(shot, running({690, 312}, {260, 312}, shot.through(0.1, 1.7), shot.seconds),
                      kCatScale);
  if (startled <= 0)
    return drawActing(shot, leaping({260, 312}, kStop, 70, shot.through(1.7, shutAt), shot.seconds),
                      kCatScale);
  if (startled < 1)
    return drawActing(shot, leaping(kStop, kStop + Point{1, 0}, 26, startled, shot.seconds),
                      kCatScale);
  if (shot.seconds < 4.6) {
    Pose sad = sittingPose(shot.seconds);
    sad.gaze = {0.3, 0.9};
    sad.eyelids = 0.4 * shot.eased(3.2, 3.6);
    sad.earFlick = shot.eased(3.1, 3.6);
    return drawActing(shot, {kStop, sad}, kCatScale);
  }
  if (shot.seconds < 7.3)
    return drawLonging(shot, kStop, 4.6, 7.3);
  drawActing(shot, leaping(kStop, {470, 250}, 130, shot.through(7.3, 8.3), shot.seconds),
             kCatScale);
}

} // namespace

void drawShutOut(const Shot& shot) {
  constexpr double kShutAt = 2.5;
  Canvas& canvas = shot.canvas;
  drawSky(canvas, {rgb(0x39407e), rgb(0x9a7fb4), rgb(0xffc9a3)}, 210);
  drawStars(shot, 0.5);
  drawHome(canvas, {520, 176}, 62, rgb(0x7d6c9e));
  drawHills(canvas, 178, 8, 0.75, rgb(0xa88fb4));
  // Until the light goes on, a dark pane hides it.
  const Point window = Point{520, 176} + kHomeWindow * 62;
  const double lit = shot.eased(4.1, 4.5);
  canvas.circle(window, 4.4, faded(rgb(0x574c7c), 1 - lit));
  canvas.glow(window, 46, faded(kHomeLight, 0.55 * lit));
  drawHills(canvas, 212, 12, 0.35, rgb(0x7a7ba6));
  drawPines(canvas, 250, 46, 2, rgb(0x536490));
  drawHills(canvas, 250, 8, 0.6, rgb(0x46607f));
  drawBush(canvas, {20, 300}, 52, rgb(0x2f5560));
  drawGate(shot, kShutAt);
  canvas.rect({0, 310, 640, 50}, rgb(0x2a4650));
  canvas.rect({0, 310, 640, 5}, rgb(0x5f9a72));
  drawMoth(shot, mix(Point{600, 250}, {-60, 130}, shot.through(0, 3)) +
                     Point{0, 12 * wave(shot.seconds, 0.7)});
  drawCatShutOut({canvas, shot.seconds, withRim(shot.coat)}, kShutAt);
}

void drawOverTheFence(const Shot& shot) {
  const Palette& palette = paletteOf(Theme::rooftops);
  drawSky(shot.canvas, palette.sky, 220);
  drawClouds(shot, lighter(palette.sky[1], 0.3));
  drawHome(shot.canvas, {500, 190}, 96, palette.ridges[2]);
  drawHills(shot.canvas, 194, 8, 0.75, palette.ridges[0]);
  drawHouses(shot.canvas, 246, 40, 1, palette.ridges[1], palette.light);
  drawHouses(shot.canvas, 308, 74, 2, palette.ridges[2], palette.light);
  drawBush(shot.canvas, {30, 270}, 54, rgb(0x3f7d55));
  drawFence(shot.canvas, -10, 236, kPerch.y, rgb(0xf3e6d4));
  drawBush(shot.canvas, {250, 360}, 36, rgb(0x35704c));
  drawStopOnTheWay(shot);
}

void drawOffTheRoof(const Shot& shot) {
  Canvas& canvas = shot.canvas;
  const Palette& palette = paletteOf(Theme::pond);
  drawSky(canvas, palette.sky, 220);
  drawHome(canvas, {490, 212}, 136, rgb(0x303a6e));
  drawHills(canvas, 214, 8, 0.75, palette.ridges[0]);
  drawPines(canvas, 246, 44, 5, palette.ridges[1]);
  drawHills(canvas, 246, 5, 0.2, rgb(0xf2f7ff));
  canvas.ellipse({450, 306}, {250, 42}, kIceColour);
  canvas.ellipse({490, 296}, {9, 24}, faded(kHomeLight, 0.6));
  for (const Point glint : {Point{340, 300}, {400, 322}, {560, 312}})
    canvas.line(glint, glint + Point{44, 0}, 2, kWhite);
  const Colour tiles = rgb(0xa8483f);
  canvas.polygon({{-10, kPerch.y}, {226, kPerch.y}, {310, 360}, {-10, 360}}, tiles);
  for (int row = 0; row < 5; ++row)
    for (int tile = 0; tile < 11 + row; ++tile)
      canvas.arc({20.0 * tile + 10 * (row % 2), kPerch.y + 12 + 17 * row}, 10, 0.2, kPi - 0.2, 2,
                 darker(tiles, 0.3));
  canvas.line({-10, kPerch.y + 4}, {226, kPerch.y + 4}, 9, lighter(tiles, 0.25));
  drawStopOnTheWay(shot);
  for (int flake = 0; flake < 50; ++flake)
    canvas.circle({640 * chance(flake, 1) + 8 * wave(shot.seconds, 3, chance(flake)),
                   360 * cycle(chance(flake, 2) + shot.seconds / 11)},
                  1 + chance(flake, 3), kWhite);
}

void drawUpTheBank(const Shot& shot) {
  Canvas& canvas = shot.canvas;
  const Palette& palette = paletteOf(Theme::chimneys);
  drawSky(canvas, palette.sky, 260);
  drawHome(canvas, {490, 272}, 214, darker(palette.ridges[2], 0.25));
  drawHouses(canvas, 300, 56, 7, palette.ridges[2], palette.light);
  for (const Point top : {Point{330, 214}, {404, 252}, {596, 226}}) {
    drawSmoke(shot, top, 22, kCream);
    drawStack(shot, top, 36, mix(palette.ridges[2], palette.ground, 0.55));
  }
  canvas.roundedRect({-80, kPerch.y + 8, 336, 200}, 70, rgb(0xb9c8ea));
  canvas.roundedRect({-80, kPerch.y, 326, 200}, 50, rgb(0xf2f7ff));
  for (int reed = 0; reed < 5; ++reed) {
    const Point tip{252.0 + 11 * reed + 3 * wave(shot.seconds, 3, reed * 0.2),
                    270 + 34 * chance(reed)};
    canvas.curve({244.0 + 7 * reed, 360}, {244.0 + 8 * reed, 320}, tip, 2.4, 1.4, rgb(0xb79a62));
    canvas.line(tip, tip + Point{2, -13}, 5, rgb(0x6b4636));
  }
  drawStopOnTheWay(shot);
}

void drawThroughTheWindow(const Shot& shot) {
  constexpr Point kWindow{450, 168};
  constexpr double kHouse = 560;
  Canvas& canvas = shot.canvas;
  const double zoom = 1 + 11 * std::pow(shot.through(4.7, 5.9), 3);
  const Canvas::Local closer(canvas, kWindow * (1 - zoom), zoom);
  drawSky(canvas, {rgb(0x232650), rgb(0x4a4488), rgb(0xb0709a)}, 340);
  drawStars(shot, 0.8);
  drawHouses(canvas, 336, 44, 3, rgb(0x433a70), kHomeLight);
  drawHome(canvas, kWindow - kHomeWindow * kHouse, kHouse, rgb(0x7a6494));
  for (const double x : {-10.0, 90.0, 190.0})
    drawStack(shot, {x, kPerch.y}, 96, rgb(0x8a474c));
  drawStopOnTheWay({canvas, shot.seconds, withRim(shot.coat)}, kWindow + Point{0, 14}, 1.2);
}

} // namespace pcat::view
