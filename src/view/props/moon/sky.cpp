// What hangs in the Moon's sky.
#include "view/props/moon/moon_props.hpp"

namespace pcat::view::moon_props {
namespace {

constexpr Colour kBrass = hazy(0xe6b65c);
constexpr Colour kStarlight = rgb(0xfff6d8);
constexpr std::array kPlanetColours{hazy(0xf09a7a), hazy(0x8fb8f0), hazy(0xe8cf90), hazy(0xc9a0e0)};

void drawGlobe(Canvas& canvas, Point centre, double radius, Colour colour) {
  const Canvas::Local local(canvas, centre, {radius, radius}, -0.3);
  canvas.circle({}, 1, darker(colour, 0.12));
  canvas.circle({0.07, -0.06}, 0.9, colour);
  canvas.curve({-0.84, -0.36}, {0, -0.1}, {0.9, -0.36}, 0.14, 0.1, lighter(colour, 0.3));
  canvas.curve({-0.86, 0.24}, {0, 0.55}, {0.9, 0.24}, 0.1, 0.16, darker(colour, 0.08));
}

void drawConstellation(const PropScene& prop, std::initializer_list<Point> stars) {
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  prop.canvas.stroke(stars, 1, faded(kStarlight, 0.28));
  for (const Point star : stars)
    drawStar(prop.canvas, star, 9 + 3 * wave(prop.scene.clock, 2.7, star.x / 37),
             faded(kStarlight, 0.8), 4);
}

} // namespace

void drawPlanet(const PropScene& prop) {
  const auto local = centred(prop);
  const Colour colour = kPlanetColours[static_cast<std::size_t>(chance(prop.seed) * 4)];
  const auto drawRing = [&](double from) {
    const Canvas::Local flat(prop.canvas, {}, {1, 0.28}, -0.3);
    prop.canvas.arc({}, 88, from, from + kPi, 20, lighter(colour, 0.4));
  };
  drawRing(kPi);
  drawGlobe(prop.canvas, {}, 54, colour);
  drawRing(0);
}

/// A sun on a brass post, with a planet on each of its arms.
void drawOrrery(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const double clock = prop.scene.clock;
  const Colour wire = faded(kBrass, 0.55);
  canvas.polygon({{-2, 0}, {2, 0}, {4, 100}, {-4, 100}}, wire);
  for (std::size_t arm = 0; arm < kPlanetColours.size(); ++arm) {
    const double reach = 42 + 17.0 * static_cast<double>(arm);
    const Point at = toward(reach + clock * 9 / reach) * reach;
    canvas.ring({}, reach, 0.7, wire);
    canvas.line({}, at, 1, wire);
    drawGlobe(canvas, at, 3 + reach / 18, kPlanetColours[arm]);
  }
  const Colour sun = rgb(0xffdf96);
  canvas.glow({}, 46, faded(sun, 0.6));
  const Canvas::Local turning(canvas, {}, {1, 1}, clock / 14);
  for (int ray = 0; ray < 12; ++ray)
    canvas.circle(toward(kTurn * ray / 12) * 17, 4.6, mix(sun, kBrass, 0.6));
  canvas.circle({}, 17, sun);
}

void drawCog(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const double way = prop.seed % 2 == 0 ? 1 : -1;
  const Colour brass = mix(kBrass, prop.scene.palette.ridges[2], 0.45);
  for (int tooth = 0; tooth < 12; ++tooth) {
    const Canvas::Local turned(canvas, {}, {1, 1}, kTurn * tooth / 12 + way * prop.scene.clock / 5);
    canvas.polygon({{80, -14}, {99, -9}, {99, 9}, {80, 14}}, brass);
    if (tooth % 3 == 0)
      canvas.polygon({{0, -8}, {70, -6}, {70, 6}, {0, 8}}, brass);
  }
  canvas.ring({}, 74, 20, brass);
  canvas.circle({}, 20, lighter(brass, 0.15));
}

void drawComet(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  const Point head{78, 14};
  const Colour ice = rgb(0xd8f8ff);
  for (const double fan : {-1.0, -0.4, 0.2, 0.8}) {
    const Point end{-100 + 30 * std::abs(fan), -16 + 17 * fan + wave(prop.scene.clock, 5, fan)};
    canvas.quad(head + Point{0, 4 * fan - 6}, head + Point{0, 4 * fan + 6}, end + Point{0, 5},
                end - Point{0, 5}, faded(ice, 0.38), faded(ice, 0));
  }
  for (int spark = 0; spark < 9; ++spark) {
    const double gone = cycle(prop.scene.clock / 6 + chance(spark));
    drawStar(canvas, mix(head, Point{-90, -34 + 40 * chance(spark, 1)}, gone), 5 * (1 - gone),
             faded(kWhite, 0.8), 4);
  }
  canvas.glow(head, 28, faded(ice, 0.8));
  canvas.circle(head, 11, ice);
  canvas.circle(head + Point{2, -1}, 8, kWhite);
}

void drawEclipse(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  canvas.glow({}, 105, faded(rgb(0xffd9a8), 0.9));
  for (int ray = 0; ray < 14; ++ray) {
    const Canvas::Local turned(canvas, {}, {1, 1}, kTurn * ray / 14);
    const double reach = 84 + 14 * wave(prop.scene.clock, 7, chance(ray));
    canvas.quad({48, -9}, {48, 9}, {reach, 1}, {reach, -1}, faded(kStarlight, 0.4),
                faded(kStarlight, 0));
  }
  canvas.circle({}, 53, kStarlight);
  canvas.circle({-1, 1}, 52, rgb(0x3b4478));
  drawStar(canvas, {37, -37}, 38, kWhite, 4);
}

void drawStarFish(const PropScene& prop) {
  drawConstellation(prop, {{-92, -30},
                           {-52, 2},
                           {-6, 36},
                           {52, 32},
                           {94, 0},
                           {50, -34},
                           {-8, -32},
                           {-52, 2},
                           {-90, 34},
                           {-92, -30}});
}

void drawStarCat(const PropScene& prop) {
  drawConstellation(prop, {{-88, 10},
                           {-80, 66},
                           {-40, 90},
                           {-30, 24},
                           {8, -16},
                           {-4, -48},
                           {2, -90},
                           {28, -64},
                           {58, -88},
                           {64, -44},
                           {48, -14},
                           {52, 90},
                           {-40, 90}});
}

/// A night light, which hangs on a cord.
void drawCrescent(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  const Colour lamp = rgb(0xf3dfa8);
  canvas.glow({-20, 10}, 110, faded(lamp, 0.4));
  canvas.line({2, -140}, {2, -70}, 1.2, faded(lamp, 0.5));
  constexpr int kSlices = 20;
  const auto edge = [](int slice, double bulge) {
    const Point way = toward(kPi / 2 + kPi * slice / kSlices);
    return Point{way.x * bulge, way.y * 76};
  };
  const Canvas::Local tilted(canvas, {30, 0}, {1, 1}, -0.38);
  for (int slice = 0; slice < kSlices; ++slice) {
    canvas.quad(edge(slice, 80), edge(slice + 1, 80), edge(slice + 1, 40), edge(slice, 40), lamp);
    canvas.fringe(edge(slice, 80), edge(slice + 1, 80), lamp);
    canvas.fringe(edge(slice + 1, 40), edge(slice, 40), lamp);
  }
  canvas.circle({-40, 3}, 7, lamp);
  canvas.curve({-64, -14}, {-57, -7}, {-49, -14}, 2, 2, darker(lamp, 0.4));
  canvas.curve({-58, 20}, {-50, 28}, {-40, 24}, 2, 2, darker(lamp, 0.4));
}

void drawLantern(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = centred(prop);
  const auto lit = prop.scene.lit();
  const double drift = wave(prop.scene.clock, 5, chance(prop.seed));
  const Canvas::Local floating(canvas, {0, 14 * drift}, {1, 1}, 0.08 * drift, 0.55);
  canvas.glow({0, 10}, 130, faded(rgb(0xffd9a8), 0.5));
  canvas.polygon({{-28, 60}, {-46, -36}, {-30, -62}, {0, -70}, {30, -62}, {46, -36}, {28, 60}},
                 rgb(0xe8b89c));
  canvas.ellipse({0, 56}, {27, 9}, kStarlight);
}

/// A curtain of light, which is brightest along its hem.
void drawAurora(const PropScene& prop) {
  constexpr int kFolds = 40;
  const auto lit = prop.scene.lit();
  const double drift = prop.scene.clock / 16 + chance(prop.seed);
  const auto hem = [&](int fold) {
    const double along = 1.0 * fold / kFolds;
    return Point{prop.width * along, prop.height * (0.76 + 0.16 * wave(along, 0.7, drift))};
  };
  for (int fold = 0; fold < kFolds; ++fold) {
    const double along = (fold + 0.5) / kFolds;
    const double glow = std::sin(kPi * along) * (0.36 + 0.08 * wave(along, 0.13, 3 * drift));
    const Colour green = faded(mix(rgb(0x6ff0b8), rgb(0x70c8f8), along), glow);
    const Point up = Point{0.1, -0.6 - 0.15 * chance(fold, prop.seed)} * prop.height;
    const Point down{-1, 7};
    const Point from = hem(fold);
    const Point to = hem(fold + 1);
    prop.canvas.quad(from, to, to + up, from + up, green, faded(green, 0));
    prop.canvas.quad(from, to, to + down, from + down, green, faded(green, 0));
  }
}

} // namespace pcat::view::moon_props
