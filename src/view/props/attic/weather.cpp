// Where the outside gets in, and what is there to catch it.
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

constexpr Colour kRain = faded(rgb(0xcfe6ff), 0.55);

void drawRain(const PropScene& prop, const Rect& area, int drops) {
  constexpr double kSpeed = 190;
  constexpr double kLength = 8;
  const auto lit = prop.scene.lit();
  for (int drop = 0; drop < drops; ++drop) {
    const double fallen = cycle(prop.scene.clock * kSpeed / area.height + chance(prop.seed, drop));
    prop.canvas.rect({area.left + area.width * (drop + 0.5) / drops,
                      area.top + fallen * (area.height - kLength), 0.8, kLength},
                     kRain);
  }
}

/// Broken boards at the top of the box. Rain and moonlight fall from there to its foot.
void drawRoofHole(const PropScene& prop) {
  constexpr double kBoard = 10;
  Canvas& canvas = prop.canvas;
  const int boards = static_cast<int>(prop.width / kBoard);
  for (int board = 0; board < boards; ++board) {
    const double x = board * kBoard;
    const double open = 18 * std::sin(kPi * (board + 0.5) / boards);
    const double top = 22 - open * mix(0.6, 1.2, chance(prop.seed, board));
    const double bottom = 22 + open * mix(0.6, 1.2, chance(prop.seed, board, 1));
    canvas.quad({x, top - 3}, {x + kBoard, top}, {x + kBoard, bottom + 5}, {x, bottom + 2}, kOak);
    const auto lit = prop.scene.lit();
    canvas.quad({x, top}, {x + kBoard, top + 3}, {x + kBoard, bottom + 2}, {x, bottom - 1},
                kNightSky);
  }
  {
    const auto lit = prop.scene.lit();
    canvas.quad({4, 24}, {prop.width - 4, 24}, {prop.width + 8, prop.height}, {-8, prop.height},
                faded(kRain, 0.4), faded(kRain, 0));
  }
  drawRain(prop, {8, 14, prop.width - 20, prop.height - 14}, boards * 2);
}

/// Snow that blows through the box from left to right, on curls of wind.
void drawDraught(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double clock = prop.scene.clock;
  const int gusts = static_cast<int>(prop.width / 70);
  const auto place = [&](int number, double speed) {
    const double along = cycle(clock * speed / prop.width + chance(prop.seed, number));
    return Point{along * prop.width,
                 prop.height * chance(prop.seed, number, 1) + 5 * wave(along, 0.2, chance(number))};
  };
  const auto white = [&](Point at) { return faded(kWhite, std::sin(kPi * at.x / prop.width)); };
  for (int gust = 0; gust < gusts; ++gust) {
    const Point at = place(gust, 70);
    const Colour air = faded(white(at), 0.35);
    canvas.curve(at - Point{56, 2}, at + Point{-24, 5}, at, 0.3, 1.3, air);
    canvas.arc(at - Point{0, 6}, 6, -kPi, kPi / 2, 1.3, air);
  }
  for (int flake = gusts; flake < gusts * 8; ++flake) {
    const Point at = place(flake, 60 + 50 * chance(flake, 2));
    canvas.rect({at.x, at.y, 1.8, 1.8}, faded(white(at), 0.8));
  }
}

void drawBucket(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 32);
  canvas.arc({0, -20}, 12, kPi, kTurn, 1.2, kWalnut);
  canvas.polygon({{-13, -21}, {13, -21}, {10, 0}, {-10, 0}}, kZinc);
  canvas.rect({-11.5, -12, 23, 1.6}, darker(kZinc, 0.12));
  canvas.ellipse({0, -21}, {13.5, 3.2}, lighter(kZinc, 0.3));
  const double ripple = cycle(prop.scene.clock + chance(prop.seed));
  canvas.ellipse({0, -21}, Point{11, 2.2} * ripple, faded(kNightSky, 1 - ripple));
}

void drawUmbrella(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 64);
  const Canvas::Local tilted(canvas, {-8, -4}, {1, 1}, 0.4);
  canvas.stroke({{0, -66}, {0, 0}}, 1.8, kWalnut);
  canvas.arc({-4, 0}, 4, 0, kPi, 2.2, kWalnut);
  constexpr int kPanels = 5;
  for (int panel = 0; panel < kPanels; ++panel) {
    const double left = -35 + 14.0 * panel;
    const double right = left + 14;
    const auto shoulder = [](double x) { return Point{x * 0.72, -58 + std::abs(x) * 0.14}; };
    canvas.polygon(
        {{0, -62}, shoulder(right), {right, -36}, {left + 7, -39}, {left, -36}, shoulder(left)},
        panel % 2 == 0 ? dyeOf(prop) : kLinen);
  }
}

void drawWaterTank(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Colour seam = darker(kZinc, 0.12);
  canvas.stroke({{-20, -84}, {-20, -97}, {-58, -97}, {-58, 0}}, 5, seam);
  canvas.stroke({{40, -30}, {56, -30}, {56, 0}}, 5, seam);
  for (const double x : {-36.0, 30.0})
    canvas.rect({x, -16, 6, 16}, kOak);
  canvas.roundedRect({-46, -86, 92, 72}, 9, kZinc);
  for (const double y : {-72.0, -30.0}) {
    canvas.rect({-46, y, 92, 4}, seam);
    for (int rivet = 0; rivet < 9; ++rivet)
      canvas.rect({-41 + 10.0 * rivet, y + 1.2, 1.6, 1.6}, kLinen);
  }
  canvas.roundedRect({24, -64, 8, 30}, 4, kLinen);
  canvas.roundedRect({25.5, -54, 5, 18.5}, 2.5, kDyes[1]);
  const Point dial{-14, -49};
  canvas.circle(dial, 14, kBrass);
  canvas.circle(dial, 11.5, kLinen);
  canvas.arc(dial, 8.5, -1, 0.4, 2.6, kDyes[0]);
  canvas.line(dial, dial + toward(-0.6 + 0.2 * wave(prop.scene.clock, 0.9)) * 9, 1.4, kWalnut);
}

/// A wide window on the storm.
void drawSkylight(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Rect glass = Rect{0, 0, prop.width, prop.height}.grown(-5);
  canvas.roundedRect(glass.grown(5), 4, kOak);
  {
    const auto lit = prop.scene.lit();
    canvas.gradient(glass, darker(kNightSky, 0.3), lighter(kNightSky, 0.12));
    const Canvas::Local sky(canvas, glass.centre(), glass.height / 100);
    const double glow = 0.25 + 0.15 * wave(prop.scene.clock, 4);
    canvas.stroke({{6, -24}, {-8, 4}, {6, 2}, {-10, 42}}, 3, faded(kCream, glow));
    for (int lobe = -3; lobe <= 3; ++lobe)
      canvas.circle({15.0 * lobe, -28 + 4 * chance(lobe)}, 19 - 2.5 * std::abs(lobe),
                    darker(kNightSky, 0.5));
  }
  drawRain(prop, glass, 24);
  for (const double share : {0.25, 0.5, 0.75})
    canvas.rect({prop.width * share - 1.5, 0, 3, prop.height}, kOak);
}

void drawBlownCurtain(const PropScene& prop, Point rail, double phase) {
  constexpr int kLengths = 8;
  const auto edge = [&](int step, double across) {
    const double down = 1.0 * step / kLengths;
    const double flap = 5 * down * wave(prop.scene.clock, 1.3, phase - down + across * 0.2);
    return rail + Point{across * (18 + 6 * down) + 38 * down * down + flap,
                        down * (72 - 16 * across * down) + flap};
  };
  for (int fold = 0; fold < 3; ++fold)
    for (int step = 0; step < kLengths; ++step)
      prop.canvas.quad(edge(step, fold / 3.0), edge(step, (fold + 1) / 3.0),
                       edge(step + 1, (fold + 1) / 3.0), edge(step + 1, fold / 3.0),
                       darker(lighter(kLinen, 0.25), 0.08 * (fold % 2)));
}

/// Snow blows in, and the curtains stream.
void drawOpenWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Colour snow = rgb(0xdfe6f5);
  canvas.rect({-44, -94, 68, 88}, kOak);
  canvas.gradient({-39, -89, 58, 78}, kNightSky, lighter(kNightSky, 0.3));
  canvas.circle({-6, -70}, 8, kCream);
  canvas.polygon({{-39, -34}, {-20, -28}, {19, -18}, {19, -11}, {-39, -11}},
                 mix(snow, kNightSky, 0.4));
  canvas.polygon({{-44, -92}, {-64, -100}, {-64, 0}, {-44, -8}}, kOak);
  canvas.polygon({{-47, -88}, {-61, -93}, {-61, -7}, {-47, -12}}, dusty(0xb6dcec));
  drawBlownCurtain(prop, {-48, -95}, 0);
  drawBlownCurtain(prop, {12, -95}, 0.4);
  canvas.line({-52, -96}, {34, -96}, 2.4, kBrass);
  for (int flake = 0; flake < 22; ++flake) {
    const double blown = cycle(prop.scene.clock * 0.4 + chance(flake));
    const Point at{-36 + 112 * blown, -86 + 60 * chance(flake, 1) + 26 * blown * blown};
    canvas.rect({at.x, at.y, 1.5, 1.5}, faded(snow, 3 * (1 - blown)));
  }
}

void drawSkis(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  for (const double side : {-1.0, 1.0}) {
    canvas.line({-16 * side, -2}, {12 * side, -88}, 6, dyeOf(prop));
    canvas.curve({12 * side, -88}, {15 * side, -98}, {21 * side, -99}, 6, 2, dyeOf(prop));
    canvas.line({-5 * side, -36}, {-3 * side, -42}, 7, kWalnut);
  }
  canvas.line({30, 0}, {24, -70}, 1.6, kZinc);
  canvas.ellipse({29, -9}, {6, 1.6}, kZinc);
}

/// The window that the cat has been making for, from the inside at last.
void drawOwnWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Point centre{0, -50};
  canvas.glow(centre, 66, faded(prop.scene.palette.light, 0.5));
  canvas.circle(centre, 48, kOak);
  canvas.circle(centre, 42, kNightSky);
  canvas.circle({-17, -68}, 10, kCream);
  for (int star = 0; star < 12; ++star) {
    const Point at = centre + toward(star * 2.4) * (12 + 26 * chance(star));
    canvas.rect({at.x, at.y, 1.1, 1.1}, kCream);
  }
  // The roofs that it came over.
  for (const double x : {-20.0, 0.0, 20.0}) {
    const double foot = -11 - std::abs(x) / 2;
    canvas.polygon({{x - 11, foot}, {x - 11, -28}, {x, -37}, {x + 11, -28}, {x + 11, foot}},
                   darker(kNightSky, 0.3));
    canvas.rect({x + 3, -28, 3, 4}, prop.scene.palette.light);
  }
  canvas.ring(centre, 44, 9, kOak);
  canvas.rect({-1.5, -94, 3, 88}, kOak);
  canvas.rect({-44, -51.5, 88, 3}, kOak);
}

} // namespace

std::vector<PropArt> weather() {
  return {{"roof-hole", PropLayer::behind, drawRoofHole},
          {"snowy-draught", PropLayer::behind, drawDraught},
          {"drip-bucket", PropLayer::behind, drawBucket},
          {"old-umbrella", PropLayer::behind, drawUmbrella},
          {"attic-tank", PropLayer::behind, drawWaterTank},
          {"storm-window", PropLayer::behind, drawSkylight},
          {"open-window", PropLayer::behind, drawOpenWindow},
          {"old-skis", PropLayer::behind, drawSkis},
          {"own-window", PropLayer::behind, drawOwnWindow}};
}

} // namespace pcat::view::attic
