// Wool, and what is made of it or tucked up in it.
#include "view/canvas/symbols.hpp"
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

/// The game of cat's cradle, strung between two knitting needles that stand on the floor.
void drawStringFigure(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double w = prop.width;
  const double h = prop.height;
  const auto lit = prop.scene.lit();
  const Colour wool = mix(dyeOf(prop), kNightSky, 0.2);
  const double sag = 10 + 2 * wave(prop.scene.clock, 4, chance(prop.seed));
  const double top = 22;
  const double bottom = h * 0.62;
  const int diamonds = std::max(2, static_cast<int>(w / 80));
  const auto knot = [&](int step, double y) {
    const double share = step / (2.0 * diamonds);
    return Point{w * share, y + (y == top ? 4 : -4) * sag * share * (1 - share)};
  };
  for (int step = 0; step < 2 * diamonds; ++step) {
    const bool falling = step % 2 == 0;
    for (const double y : {top, bottom})
      canvas.stroke({knot(step, y), knot(step + 1, y)}, 1.5, faded(wool, 0.75));
    canvas.stroke({knot(step, top), knot(step + 1, bottom)}, 1.2, faded(wool, falling ? 0.6 : 0.4));
    canvas.stroke({knot(step, bottom), knot(step + 1, top)}, 1.2, faded(wool, falling ? 0.4 : 0.6));
  }
  const Colour steel = mix(kZinc, kNightSky, 0.5);
  for (const double x : {0.0, w}) {
    canvas.polygon({{x - 2.4, 6}, {x + 2.4, 6}, {x + 2, h - 16}, {x, h}, {x - 2, h - 16}}, steel);
    canvas.roundedRect({x - 6, 0, 12, 8}, 3, wool);
    for (const double y : {top, bottom})
      canvas.line({x - 3, y - 1}, {x + 3, y + 1}, 4, wool);
  }
}

/// It rocks under a mobile of stars, with a kitten asleep in it.
void drawCradle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double clock = prop.scene.clock;
  const auto local = standing(prop, 100);
  const Canvas::Local rocking(canvas, {}, {1, 1}, 0.04 * wave(clock, 3.4));
  const auto lit = prop.scene.lit();
  const auto dim = [](Colour colour) { return mix(colour, kNightSky, 0.35); };
  canvas.glow({0, -52}, 56, faded(prop.scene.palette.light, 0.25));
  canvas.curve({-42, -44}, {-50, -112}, {6, -96}, 2.4, 1.4, dim(kOak));
  canvas.stroke({{-10, -90}, {6, -96}, {22, -90}}, 0.8, dim(kLinen));
  for (int star = 0; star < 3; ++star) {
    const Point at{-10 + 16.0 * star + 2 * wave(clock, 3, star * 0.3), -78 + 6.0 * (star % 2)};
    canvas.stroke({{-10 + 16.0 * star, star == 1 ? -96.0 : -90.0}, at}, 0.4, dim(kLinen));
    drawStar(canvas, at, 9, kBrass);
  }
  canvas.circle({-24, -42}, 22, dim(kDyes[1]));
  canvas.ellipse({-16, -41}, {14, 17}, dim(kLinen));
  const Colour fur = dim(dusty(0xe08a3c));
  canvas.ellipse({-13, -45}, {9, 7.5}, fur);
  for (const double side : {-1.0, 1.0}) {
    canvas.triangle({-13 + 8.6 * side, -47}, {-13 + 8 * side, -57}, {-13 + side, -51}, fur);
    canvas.arc({-13 + 3.6 * side, -46.5}, 1.9, 0, kPi, 0.8, kInk);
  }
  canvas.ellipse({15, -39}, {24, 8 + 0.7 * wave(clock, 2.8)}, dim(kDyes[0]));
  for (const double x : {-26.0, 26.0})
    canvas.line({x, -16}, {x * 1.15, -7}, 4, dim(kOak));
  canvas.curve({-50, -14}, {0, 10}, {50, -14}, 4, 4, dim(kOak));
  canvas.polygon({{-46, -40}, {46, -40}, {36, -15}, {-36, -15}}, dim(kOak));
  for (int frill = 0; frill < 9; ++frill)
    canvas.circle({-40 + 10.0 * frill, -37}, 5.2, dim(kLinen));
  drawHeart(canvas, {0, -23}, 10, dim(kDyes[0]));
}

/// Socks and scarves, pegged on a cord between the top corners and blown sideways.
void drawDryingLine(const PropScene& prop) {
  constexpr double kPegGap = 26;
  Canvas& canvas = prop.canvas;
  const double sag = prop.height * 0.3;
  canvas.curve({}, {prop.width / 2, 2 * sag}, {prop.width, 0}, 0.8, 0.8, kLinen);
  for (int peg = 1; (peg + 0.7) * kPegGap < prop.width; ++peg) {
    const double share = peg * kPegGap / prop.width;
    const double gust = -0.5 + 0.18 * wave(prop.scene.clock, 1.3, -peg * 0.15);
    const Canvas::Local hung(canvas, {peg * kPegGap, 4 * sag * share * (1 - share)}, {1, 1}, gust);
    const Colour wool = dyeOf(prop, peg);
    const bool scarf = peg % 3 == 0;
    canvas.rect({-4.5, 0, 9, scarf ? 42.0 : 20.0}, wool);
    if (!scarf)
      canvas.line({0, 20}, {8, 23}, 9, wool);
    for (int stripe = 0; stripe < (scarf ? 5 : 2); ++stripe)
      canvas.rect({-4.5, 2 + 8.0 * stripe, 9, 3}, kLinen);
    canvas.rect({-1, -3, 2, 6}, kOak);
  }
}

} // namespace

std::vector<PropArt> wool() {
  return {{"string-figure", PropLayer::behind, drawStringFigure},
          {"kitten-cradle", PropLayer::behind, drawCradle},
          {"drying-line", PropLayer::behind, drawDryingLine}};
}

} // namespace pcat::view::attic
