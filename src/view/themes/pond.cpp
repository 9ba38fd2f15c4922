// The frozen pond: mountains and firs under the northern lights, with falling snow.
#include "view/canvas/symbols.hpp"
#include "view/scene/effect.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace pond {
namespace {

constexpr Palette kPalette{.sky = {rgb(0x1d2a63), rgb(0x3f63a8), rgb(0xa6cde6)},
                           .ridges = {rgb(0x84a6d6), rgb(0x688dc4), rgb(0x4d72ad)},
                           .light = rgb(0xf2f8ff),
                           .wall = rgb(0x5371ab),
                           .ground = rgb(0x27335f),
                           .pattern = rgb(0x324173),
                           .band = rgb(0xf2f7ff),
                           .timber = rgb(0xc79a76)};

constexpr Colour kSnow = rgb(0xf2f7ff);
constexpr Colour kNightBackdrop = rgb(0x46508f);

/// Upright rays, each shaded into the sky at both ends, so that none needs blending.
void drawAurora(const Scene& scene, const ParallaxLayer& layer) {
  constexpr double kRay = 3.2;
  const double clock = scene.clock;
  const auto skyAt = [&](double y) {
    return tinted(layer.skyAt(y), scene.night() ? kNightBackdrop : kWhite);
  };
  layer.every(kRay, kRay, [&](std::int64_t, double x) {
    const double hem = -114 + 15 * wave(x, 430, clock / 70) + 4 * wave(x, 140, -clock / 19);
    const double shimmer = wave(x, 47, clock / 6) * wave(x, 113, -clock / 11);
    const double top = hem - 50 - 14 * shimmer;
    const Colour glow = mix(rgb(0x6df5c0), rgb(0xe070e8), scene.night() ? wave(x, 520, 0.6) : 0);
    const Colour green = mix(skyAt(hem), glow, 0.42 + 0.1 * shimmer);
    scene.canvas.gradient({x, top, kRay, hem - top}, skyAt(top), green);
    scene.canvas.gradient({x, hem, kRay, 16}, green, skyAt(hem + 16));
  });
}

void drawSky(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.02);
  layer.drawSky();
  const auto lit = scene.lit();
  drawAurora(scene, layer);
  layer.scatter(70, {}, [&](Point at, double luck) {
    const double twinkle = 0.7 + 0.3 * wave(scene.clock, 3, luck * 17);
    const double size = 0.6 + luck * 0.6;
    if (at.y < -50)
      scene.canvas.rect({at.x, at.y, size, size}, faded(kWhite, twinkle * ramp(-at.y, 40, 130)));
  });
  const Point moon{layer.across(0.2), -134};
  scene.canvas.glow(moon, 36, faded(scene.palette.light, 0.45));
  scene.canvas.circle(moon, 14, scene.palette.light);
  scene.canvas.circle(moon + Point{-4, -3}, 3.2, rgb(0xd9e5f7));
  scene.canvas.circle(moon + Point{5, 4}, 2.2, rgb(0xd9e5f7));
}

void drawMountains(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const ParallaxLayer layer(scene, 0.07);
  const Colour rock = scene.palette.ridges[0];
  layer.every(78, 130, [&](std::int64_t i, double x) {
    const double height = 42 + 46 * chance(i, 1);
    const Canvas::Local local(canvas, {x + 30 * chance(i, 2), -4 - height}, height);
    canvas.polygon({{0, 0}, {1.1, 1.02}, {-1.1, 1.02}}, rock);
    canvas.polygon({{0, 0},
                    {0.39, 0.36},
                    {0.2, 0.3},
                    {0.08, 0.42},
                    {-0.08, 0.29},
                    {-0.22, 0.38},
                    {-0.32, 0.3}},
                   lighter(rock, 0.62));
    canvas.quad({0, 0}, {0, 0}, {1.08, 1}, {0.2, 1}, faded(rgb(0x3f5fa8), 0.3),
                faded(rgb(0x3f5fa8), 0));
  });
  layer.drawLand(-4, 36, rock);
}

void drawFir(Canvas& canvas, Point root, double height, int tiers, Colour colour, Colour frost) {
  const Canvas::Local local(canvas, root, height);
  for (int tier = tiers - 1; tier >= 0; --tier) {
    const double top = -1 + 0.66 * tier / tiers;
    const double foot = -1 + 1.05 * (tier + 1.4) / (tiers + 0.4);
    const double half = 0.3 * (foot + 1.2) / 1.25;
    canvas.polygon({{0, top}, {half, foot}, {-half, foot}}, colour);
  }
  if (frost.alpha > 0)
    canvas.polygon({{0, -1.01}, {0.085, -0.79}, {0, -0.82}, {-0.085, -0.79}}, frost);
}

void drawForest(const Scene& scene, int depth, double spacing, double height, double middle,
                double bottom) {
  const ParallaxLayer layer(scene, 0.17 * depth);
  const Colour colour = scene.palette.ridges[depth];
  const auto skyline = [&](double x) { return middle + 10 * hills(x, 340, 0.4 * depth); };
  layer.every(spacing, 2 * spacing, [&](std::int64_t i, double x) {
    x += spacing * 0.6 * chance(i, depth, 3);
    if (chance(i / 3, depth, 4) < 0.72)
      drawFir(scene.canvas, {x, skyline(x) + 1}, height * (0.6 + 0.6 * chance(i, depth, 5)),
              2 * depth - 1, colour, depth == 2 ? lighter(colour, 0.45) : kClear);
  });
  layer.drawRidge(skyline, 16, middle + 10, bottom, colour);
}

void drawHomeOnItsHill(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.03);
  const Point foot{layer.across(0.8), -12};
  const Colour hill = mix(scene.palette.ridges[0], scene.palette.ridges[1], 0.6);
  scene.canvas.ellipse(foot + Point{0, 24}, {74, 26}, hill);
  drawHome(scene.canvas, foot, 42, scene.palette.ridges[2]);
}

void drawBackdrop(const Scene& scene) {
  drawSky(scene);
  drawMountains(scene);
  drawHomeOnItsHill(scene);
  drawForest(scene, 1, 9, 20, 6, 76);
  drawForest(scene, 2, 24, 46, 44, kAllTheWay);
}

void drawGroundDetail(const Scene& scene, CellPos place) {
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Canvas::Local local(scene.canvas, {6 + 4 * luck(1), 8 + 3 * luck(2)}, 0.6 + 0.6 * luck(3));
  if (luck(0) < 0.2)
    scene.canvas.polygon({{-4, 1}, {-2, -2.5}, {2.5, -3}, {4, 0.5}, {1, 3}}, scene.palette.pattern);
  else if (luck(0) < 0.26)
    scene.canvas.polygon({{0, -2}, {1.2, 0}, {0, 2}, {-1.2, 0}}, rgb(0x5c7cc0));
}

void drawSnowman(Canvas& canvas) {
  const Colour snow = rgb(0xd5e3f7);
  canvas.stroke({{0, -10}, {8, -6}, {15.5, -10.5}}, 0.6, rgb(0x5a4a55));
  canvas.circle({8, -3.5}, 5, snow);
  canvas.circle({8, -10.5}, 3.5, snow);
  canvas.line({5.4, -7.8}, {10.6, -7.8}, 1.4, rgb(0xc9667a));
  canvas.polygon({{8, -10.9}, {12.6, -10}, {8, -9.7}}, rgb(0xf09a54));
  canvas.circle({7, -11.5}, 0.5, kInk);
  canvas.circle({9.4, -11.5}, 0.5, kInk);
}

void drawClutter(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double luck = chance(place.column, place.row, 4);
  if (luck < 0.025 && hasRoom(scene.level, place, 1)) {
    drawSnowman(canvas);
  } else if (luck < 0.1 && hasRoom(scene.level, place, 2)) {
    drawFir(canvas, {8, 0}, 18 + luck * 110, 3, rgb(0x35628f), kSnow);
  } else if (luck < 0.28) {
    for (const double x : {6.0, 9.5}) {
      const Point way = toward(-kPi / 2 + leanOf(scene, place, x) * 0.7 + (x - 8) / 14);
      const Point head = Point{x, 0} + way * (4 + x * 0.5 + luck * 12);
      canvas.curve({x, 1}, {x, head.y / 2}, head, 0.6, 0.5, rgb(0xc9b995));
      canvas.line(head, head + way * 2.6, 1.6, rgb(0x9c7258));
    }
  } else if (luck < 0.42) {
    canvas.ellipse({8, 0.8}, {5.5, 2.3}, kSnow);
  }
}

/// An ice cave: facets in the wall, and crystals that glow.
void drawWallDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Colour wall = scene.palette.wall;
  if (hasBlock(scene.level, place, -1) && luck(1) < 0.6) {
    canvas.line({4 + 8 * luck(2), -2}, {4 + 8 * luck(2), 4 + 22 * luck(3) * luck(3)},
                3 + 3 * luck(2), darker(wall, 0.12));
  } else if (isWallSpot(scene, place)) {
    const Canvas::Local local(canvas, {8, 10}, {1, 1}, luck(2) - 0.5);
    const Colour crystal = luck(3) < 0.5 ? rgb(0x8fd8e8) : rgb(0xb3a8f0);
    canvas.glow({0, -4}, 26, faded(crystal, 0.4 + 0.1 * wave(scene.clock, 4, luck(4))));
    for (const double shard : {-1.0, 1.0, 0.0}) {
      const Canvas::Local turned(canvas, {}, Point{1, 1} * (1 - 0.35 * shard * shard),
                                 shard * 0.75);
      canvas.polygon({{0, 2}, {-2.8, -8}, {0, -13}, {2.8, -8}}, mix(wall, crystal, 0.6));
      canvas.triangle({0, 1}, {0, -12.4}, {2.4, -8}, mix(wall, crystal, 0.85));
    }
  } else if (luck(1) < 0.2) {
    canvas.triangle({16 * luck(2), 0}, {16, 16 * luck(3)}, {0, 16}, faded(kWhite, 0.05));
  } else if (luck(1) > 0.94) {
    drawStar(canvas, {8, 8}, 2.5 + 2.5 * wave(scene.clock, 3, luck(2)), lighter(wall, 0.6), 4);
  }
}

void drawWeather(const Scene& scene) {
  const ParallaxLayer layer(scene, 1);
  layer.scatterOutdoors(48, {-7, 21}, [&](Point at, double luck) {
    scene.canvas.circle(at + Point{4 * wave(scene.clock, 3.4, luck * 23), 0},
                        0.4 + luck * luck * 0.6, faded(kWhite, 0.5 + luck * 0.4));
  });
}

} // namespace
} // namespace pond

const ThemeArt kPond{
    .palette = pond::kPalette,
    .drawBackdrop = pond::drawBackdrop,
    .drawGroundDetail = pond::drawGroundDetail,
    .drawClutter = pond::drawClutter,
    .drawWallDetail = pond::drawWallDetail,
    .drawWeather = pond::drawWeather,
    .top = {{3.4, 2.2, 1}, {5.2, 2.2, 1, 0.3}, rgb(0x8fa9de)},
    .landingSpray = debris(ParticleShape::puff, rgb(0xe4f6ff), 4, 1.1, 130),
    .catRim = rgb(0xc4dcf7),
    .nightBackdrop = pond::kNightBackdrop,
    .nightScenery = rgb(0xc4ccf4),
};

} // namespace pcat::view
