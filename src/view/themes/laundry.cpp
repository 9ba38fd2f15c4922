// The laundry: a dream of a room too large for a cat, all tiles, washing lines and rising bubbles.
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view {
namespace laundry {
namespace {

constexpr Palette kPalette{.sky = {rgb(0xb4b4e8), rgb(0xd9c9ec), rgb(0xfbe2e4)},
                           .ridges = {rgb(0xe9e2f5), rgb(0xc3b9e4), rgb(0xa9a3da)},
                           .light = rgb(0xfff4dc),
                           .wall = kClear,
                           .ground = rgb(0x3b3868),
                           .pattern = rgb(0x4b477e),
                           .band = kCream,
                           .timber = rgb(0xd09a5b)};

constexpr double kTileSide = 34;
constexpr double kMachineWidth = 150;

/// The wall's windows are portholes. One shows the attic where the cat lies asleep.
void drawPorthole(const Scene& scene, Point centre, bool showsHome) {
  Canvas& canvas = scene.canvas;
  const Colour frame = scene.palette.ridges[0];
  const Colour light = showsHome ? kHomeLight : scene.palette.light;
  canvas.quad(centre + Point{-26, -10}, centre + Point{26, 10}, centre + Point{-20, 190},
              centre + Point{-130, 170}, faded(light, 0.4), faded(light, 0));
  canvas.circle(centre, 36, frame);
  if (showsHome) {
    drawHomeWindow(canvas, centre, 25, scene.palette.ridges[1]);
  } else {
    canvas.circle(centre, 28, rgb(0xb9dcf4));
    drawCloud(canvas, centre + Point{1, 13}, 9, chance(static_cast<int>(centre.x)), kWhite);
    canvas.ring(centre, 28, 2.5, scene.palette.ridges[1]);
  }
  for (int bolt = 0; bolt < 8; ++bolt) {
    const Point at = centre + toward((bolt + 0.5) * kTurn / 8) * 32.5;
    canvas.rect({at.x - 1, at.y - 1, 2, 2}, scene.palette.ridges[2]);
  }
}

void drawWall(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.08);
  const Rect& view = layer.view();
  const auto& paint = scene.palette.sky;
  const auto paintAt = [&](double y) {
    return mix(mix(paint[0], paint[1], (y + 190) / 110), paint[2], (y + 80) / 130);
  };
  for (double y = std::floor(view.top / kTileSide) * kTileSide; y < std::min(view.bottom(), 130.0);
       y += kTileSide) {
    const Colour upper = paintAt(y);
    const Colour lower = paintAt(y + kTileSide);
    layer.drawStrip(y, y + kTileSide, upper, lower);
    layer.drawStrip(y, y + 1, lighter(upper, 0.16), lighter(upper, 0.16));
    layer.every(kTileSide, 1, [&](std::int64_t, double x) {
      scene.canvas.gradient({x, y, 1, kTileSide}, lighter(upper, 0.16), lighter(lower, 0.16));
    });
  }
  layer.every(380, 380, [&](std::int64_t i, double x) {
    drawPorthole(scene, {x + 350, -122}, i % 2 == 0);
  });
}

/// A machine as tall as a house, with its load going round.
void drawMachine(const Scene& scene, Point foot, std::int64_t number) {
  Canvas& canvas = scene.canvas;
  const Canvas::Local local(canvas, foot, 0.85 + 0.25 * chance(number, 5));
  const Colour enamel = mix(scene.palette.ridges[1], scene.palette.sky[2], 0.25);
  const Colour trim = mix(enamel, scene.palette.ridges[2], 0.45);
  canvas.roundedRect({-52, -128, 104, 150}, 9, enamel);
  canvas.rect({-52, -104, 104, 1.5}, trim);
  canvas.rect({-42, -120, 28, 9}, trim);
  canvas.circle({34, -116}, 6.5, lighter(enamel, 0.35));
  const Point door{0, -56};
  canvas.circle(door, 37, lighter(enamel, 0.3));
  canvas.circle(door, 29, trim);
  for (int item = 0; item < 3; ++item) {
    const double angle = scene.clock * (0.4 + 0.4 * chance(number, 6)) + item * kTurn / 3;
    canvas.ellipse(door + toward(angle) * 15, {8, 13},
                   mix(dyeOf(chance(number, item)), enamel, 0.68), angle);
  }
  canvas.arc(door, 24, -2.7, -1.8, 3, lighter(enamel, 0.4));
}

void drawMachines(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.16);
  layer.every(kMachineWidth, kMachineWidth, [&](std::int64_t i, double x) {
    if (i % 3 != 2)
      return drawMachine(scene, {x, 84}, i);
    for (int towel = 0; towel < 6; ++towel) // A pile of them stands between each two machines.
      scene.canvas.roundedRect({x - 44 + 10 * chance(i, towel), 68.0 - 15 * towel, 78, 15.5}, 7,
                               mix(dyeOf(chance(i, towel, 1)), scene.palette.sky[1], 0.76));
  });
}

void drawLines(const Scene& scene) {
  constexpr double kSpan = 330;
  const ParallaxLayer layer(scene, 0.26);
  const auto hook = [](std::int64_t i) {
    return Point{kSpan * static_cast<double>(i), -196 + 44 * chance(i, 7)};
  };
  layer.every(kSpan, kSpan, [&](std::int64_t i, double) {
    drawWashingLine(scene.canvas, {hook(i), hook(i + 1), 46, i, scene.palette.sky[1], 0.77},
                    scene.clock);
  });
}

/// The floor is lost under foam.
void drawFoam(const Scene& scene, double nearness, double top, Colour colour) {
  const ParallaxLayer layer(scene, nearness);
  layer.every(26, 30, [&](std::int64_t i, double x) {
    const double swell = 1.5 * wave(scene.clock, 5, chance(i, 8));
    scene.canvas.circle({x, top + 4 + swell}, 13 + 13 * chance(i, static_cast<int>(top)), colour);
  });
  layer.drawStrip(top, kAllTheWay, colour, colour);
}

void drawBackdrop(const Scene& scene) {
  drawWall(scene);
  scene.canvas.setSmoothing(false);
  drawMachines(scene);
  drawLines(scene);
  drawFoam(scene, 0.3, 76, mix(scene.palette.ridges[0], scene.palette.sky[2], 0.4));
  drawFoam(scene, 0.45, 102, rgb(0xc5d3f0));
  scene.canvas.setSmoothing(true);
}

/// Plain ground is quilted.
void drawGroundDetail(const Scene& scene, CellPos) {
  scene.canvas.quad({8, 1}, {15, 8}, {8, 15}, {1, 8}, scene.palette.pattern);
}

void drawClutter(const Scene& scene, CellPos place) {
  const double luck = chance(place.column, place.row, 4);
  if (luck < 0.14)
    drawSudsHeap(scene.canvas, {2, -5.5, 12, 5}, place.column, kWhite, scene.palette.ridges[0]);
}

/// The whole laundry is indoors, so its rooms have no wall of their own.
void drawWallDetail(const Scene&, CellPos) {}

void drawWeather(const Scene& scene) {
  const ParallaxLayer layer(scene, 1);
  layer.scatter(13, {4, -13}, [&](Point at, double luck) {
    const Point wander{7 * wave(scene.clock, 5, luck * 13), 0};
    drawSoapBubble(scene.canvas, at + wander, 1.4 + 2.2 * luck, scene.night() ? 0.4 : 0.8);
  });
}

} // namespace
} // namespace laundry

const ThemeArt kLaundry{
    .palette = laundry::kPalette,
    .drawBackdrop = laundry::drawBackdrop,
    .drawGroundDetail = laundry::drawGroundDetail,
    .drawClutter = laundry::drawClutter,
    .drawWallDetail = laundry::drawWallDetail,
    .drawWeather = laundry::drawWeather,
    .top = {{2.6, 1.4, 3}, {5, 1.4, 3}, rgb(0x2b2850)},
    .landingSpray = Burst{ParticleShape::bubble, kWhite, 4, 1.8, 0.7, 40, -kPi / 2, 2.4, -50},
    .nightBackdrop = rgb(0x5c6298),
    .nightScenery = rgb(0xd0d0f4),
};

} // namespace pcat::view
