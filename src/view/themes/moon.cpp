// The Moon, as a cat dreams it: craters under a spilt Milky Way, and the Earth as a ball of yarn.
#include "view/canvas/symbols.hpp"
#include "view/scene/effect.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace moon {
namespace {

// Sea green, since the zones of gravity are gold, red and violet, and must all show against it.
constexpr Palette kPalette{.sky = {rgb(0x1f4766), rgb(0x3f8496), rgb(0xbfe6dc)},
                           .ridges = {rgb(0xa3cbcc), rgb(0x89b0bd), rgb(0x7195ab)},
                           .light = rgb(0xfff6d8),
                           .wall = kClear,
                           .ground = rgb(0x35365a),
                           .pattern = rgb(0x2b2b4c),
                           .band = rgb(0xeeeede),
                           .timber = rgb(0xd8c08a)};

/// A pale river across the sky, with no edges.
void drawMilkyWay(const Scene& scene, const ParallaxLayer& layer) {
  constexpr double kSlice = 4;
  layer.every(kSlice, kSlice, [&](std::int64_t, double x) {
    const double middle = -104 + 30 * wave(x, 760, 0.3);
    const double half = 30 + 7 * wave(x, 190);
    const Colour milk = mix(layer.skyAt(middle), scene.palette.light, 0.17 + 0.04 * wave(x, 131));
    scene.canvas.gradient({x, middle - half, kSlice, half}, layer.skyAt(middle - half), milk);
    scene.canvas.gradient({x, middle, kSlice, half}, milk, layer.skyAt(middle + half));
  });
}

void drawStars(const Scene& scene, const ParallaxLayer& layer) {
  layer.scatter(130, {}, [&](Point at, double luck) {
    const double twinkle = 0.7 + 0.3 * wave(scene.clock, 3, luck * 17);
    const Colour colour = faded(scene.palette.light, twinkle * ramp(-at.y, 15, 100));
    if (at.y > -15)
      return;
    if (luck > 0.93)
      drawStar(scene.canvas, at, 5 * twinkle, colour, 4);
    else
      scene.canvas.rect({at.x, at.y, 0.5 + luck * 0.7, 0.5 + luck * 0.7}, colour);
  });
}

/// The one lit window on it is the attic's, where the cat lies asleep.
void drawEarth(const Scene& scene, Point centre) {
  Canvas& canvas = scene.canvas;
  const Colour haze = scene.palette.sky[1];
  const Colour sea = mix(rgb(0x62b4f0), haze, 0.3);
  const Colour land = mix(rgb(0x9fe3a4), haze, 0.25);
  canvas.glow(centre, 62, faded(rgb(0xbfe8ff), 0.4));
  const Canvas::Local local(canvas, centre, {27, 27}, -0.4);
  const double sway = 0.15 * wave(scene.clock, 9);
  canvas.curve({0.2, 0.9}, {0.9, 1.7}, {1.7, 1.3 + sway}, 0.05, 0.04, sea);
  canvas.curve({1.7, 1.3 + sway}, {2.5, 0.9 + 2 * sway}, {3.1, 1.7}, 0.04, 0.02, sea);
  canvas.circle({}, 1, sea);
  canvas.ellipse({-0.38, -0.36}, {0.42, 0.3}, land, -0.6);
  canvas.ellipse({-0.2, 0.26}, {0.2, 0.44}, land, -0.3);
  canvas.ellipse({0.56, -0.06}, {0.26, 0.42}, land, -0.2);
  for (const double y : {-0.72, -0.46, -0.18, 0.1, 0.38, 0.66}) {
    const double half = std::sqrt(1 - y * y);
    canvas.curve({-half, y}, {0, y + 0.42 * half}, {half, y}, 0.03, 0.03, faded(kWhite, 0.3));
  }
  for (const double x : {0.3, 0.5, 0.7}) {
    const double half = std::sqrt(1 - x * x);
    canvas.curve({x, -half}, {x + 0.4 * half, 0}, {x, half}, 0.03, 0.03, faded(kInk, 0.14));
  }
  drawHomeWindow(canvas, {-0.38, -0.36}, 0.085, darker(land, 0.4));
}

void drawSky(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.02);
  layer.drawSky();
  drawMilkyWay(scene, layer);
  const auto lit = scene.lit();
  drawStars(scene, layer);
  drawEarth(scene, {layer.across(0.76), -122});
}

/// A ring of hills seen from the side, lit from the right.
void drawCrater(Canvas& canvas, Point foot, Point size, Colour rock) {
  const Canvas::Local local(canvas, foot, size);
  canvas.polygon({{-1, 0.3}, {-0.7, -0.35}, {-0.54, -1}, {0.54, -1}, {0.7, -0.35}, {1, 0.3}}, rock);
  canvas.quad({0.54, -1}, {0.34, -0.9}, {0.4, 0.2}, {0.8, 0}, lighter(rock, 0.16), rock);
  canvas.ellipse({0, -1}, {0.54, 0.22}, lighter(rock, 0.24));
  canvas.ellipse({0, -1}, {0.47, 0.15}, darker(rock, 0.13));
}

void drawPlain(const Scene& scene, int depth, double middle, double bottom) {
  const ParallaxLayer layer(scene, 0.06 + 0.13 * depth);
  const Colour rock = scene.palette.ridges[depth];
  const auto skyline = [&](double x) { return middle + 6 * hills(x, 300, 0.37 * depth); };
  layer.drawRidge(skyline, 16, middle + 6, bottom, rock);
  const double spacing = 120 + 55 * depth;
  layer.every(spacing, spacing, [&](std::int64_t i, double x) {
    x += spacing * 0.5 * chance(i, depth, 1);
    const double size = (0.55 + 0.7 * chance(i, depth, 2)) * (1 + 0.15 * depth);
    drawCrater(scene.canvas, {x, skyline(x) + 3}, Point{42, 19} * size, rock);
    const Point dimple{x + spacing * 0.4, middle + 14 + 10 * chance(i, depth, 3)};
    scene.canvas.ellipse(dimple, Point{13, 2.4} * size, darker(rock, 0.07));
  });
}

void drawBackdrop(const Scene& scene) {
  drawSky(scene);
  drawPlain(scene, 0, -6, 50);
  drawPlain(scene, 1, 20, 92);
  drawPlain(scene, 2, 58, kAllTheWay);
}

void drawGroundDetail(const Scene& scene, CellPos place) {
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Point at{6 + 4 * luck(1), 8 + 2 * luck(2)};
  if (luck(0) < 0.16) {
    const double size = isBuried(scene.level, place) ? 2.5 + 6 * luck(3) * luck(3) : 2.2;
    scene.canvas.circle(at + Point{0, 0.7}, size, lighter(scene.palette.ground, 0.09));
    scene.canvas.circle(at, size, scene.palette.pattern);
  } else if (luck(0) < 0.22) {
    scene.canvas.rect({at.x, at.y, 1, 1}, lighter(scene.palette.ground, 0.45));
  }
}

/// Moonflowers, whose heads are little lamps, and pebbles.
void drawClutter(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double luck = chance(place.column, place.row, 4);
  if (luck < 0.2) {
    for (const double x : {6.0, 9.5}) {
      const Point way = toward(-kPi / 2 + leanOf(scene, place, x) * 0.8 + (x - 8) / 9);
      const Point head = Point{x, 0} + way * (x * 0.7 + luck * 20);
      canvas.curve({x, 1}, {x, head.y / 2}, head, 0.7, 0.4, rgb(0xc2e8de));
      canvas.glow(head, 5, faded(scene.palette.light, 0.45));
      canvas.circle(head, 1.3, scene.palette.light);
    }
  } else if (luck < 0.36) {
    canvas.ellipse({7, -0.2}, {3.4, 2.2}, darker(scene.palette.band, 0.22));
    canvas.ellipse({11, 0.2}, {1.8, 1.3}, darker(scene.palette.band, 0.1));
  }
}

/// Most ground here is adrift, so nothing is a room unless its level gives it a wall.
void drawWallDetail(const Scene&, CellPos) {}

/// Dust that falls upward.
void drawWeather(const Scene& scene) {
  const ParallaxLayer layer(scene, 1);
  layer.scatterOutdoors(22, {3, -6}, [&](Point at, double luck) {
    const double glint = 0.35 + 0.3 * wave(scene.clock, 2.6, luck * 31);
    scene.canvas.circle(at + Point{5 * wave(scene.clock, 6, luck * 23), 0}, 0.4 + luck * 0.5,
                        faded(scene.palette.light, glint));
  });
}

} // namespace
} // namespace moon

const ThemeArt kMoon{
    .palette = moon::kPalette,
    .drawBackdrop = moon::drawBackdrop,
    .drawGroundDetail = moon::drawGroundDetail,
    .drawClutter = moon::drawClutter,
    .drawWallDetail = moon::drawWallDetail,
    .drawWeather = moon::drawWeather,
    .top = {{3, 1, 1}, {5, 1.8, 2, 0.3}, rgb(0x8f93b8)},
    .landingSpray =
        Burst{ParticleShape::spark, rgb(0xfff6d8), 4, 1.8, 0.9, 50, -kPi / 2, 2.6, 40, 2},
    .catRim = rgb(0xd8f2ee),
    .nightBackdrop = rgb(0x585c98),
    .nightScenery = rgb(0x9ca4d8),
};

} // namespace pcat::view
