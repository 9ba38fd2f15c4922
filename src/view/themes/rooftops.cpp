// Rooftops: an old town at sunset, with its windows lighting up and leaves in the air.
#include "view/themes/clutter.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace rooftops {
namespace {

constexpr Palette kPalette{.sky = {rgb(0x6f5aa8), rgb(0xf08a94), rgb(0xffd79a)},
                           .ridges = {rgb(0xf2a797), rgb(0xd3849a), rgb(0xa3679a)},
                           .light = rgb(0xfff0c2),
                           .wall = rgb(0x96709f),
                           .ground = rgb(0x43305a),
                           .pattern = rgb(0x513b6b),
                           .band = rgb(0xf4774f),
                           .timber = rgb(0xffe0ae)};

constexpr Colour kLamplight = rgb(0xffd98a);

void drawStars(const Scene& scene, const ParallaxLayer& layer) {
  const auto lit = scene.lit();
  layer.scatter(40, {}, [&](Point at, double luck) {
    if (at.y < -50)
      scene.canvas.rect({at.x, at.y, 0.9, 0.9},
                        faded(kCream, 0.55 + 0.4 * wave(scene.clock, 3, luck * 9)));
  });
}

void drawSky(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const ParallaxLayer layer(scene, 0.02);
  layer.drawSky();
  if (scene.night()) {
    drawStars(scene, layer);
  } else {
    const Point sun{layer.across(0.66), -66};
    canvas.glow(sun, 76, faded(scene.palette.light, 0.75));
    canvas.circle(sun, 31, scene.palette.light);
  }
  layer.every(95, 130, [&](std::int64_t i, double x) {
    const double height = chance(i, 1);
    const Point at{x + 8 * wave(scene.clock, 50, height), -78 - 84 * height};
    const Colour colour = mix(rgb(0xffc2a3), rgb(0xc784ad), height);
    const double reach = 22 + 26 * chance(i, 2);
    canvas.line(at - Point{reach, 0}, at + Point{reach, 0}, 5, colour);
    canvas.line(at + Point{-reach * 0.2, 4}, at + Point{reach * 1.4, 4}, 4, colour);
  });
}

void drawRoof(Canvas& canvas, const Rect& walls, double style, Colour colour) {
  const Canvas::Local local(canvas, {walls.centre().x, walls.top + 0.5}, walls.width / 2);
  if (style < 0.42) {
    canvas.polygon({{-1.12, 0}, {0, -0.85}, {1.12, 0}}, colour);
    canvas.rect({0.45, -0.8, 0.24, 0.6}, colour);
  } else if (style < 0.78) {
    canvas.polygon({{-1.08, 0}, {-0.65, -0.55}, {0.65, -0.55}, {1.08, 0}}, colour);
    canvas.rect({-0.45, -0.85, 0.2, 0.4}, colour);
  } else if (style < 0.9) {
    canvas.rect({-0.45, -1.2, 0.9, 1.2}, colour);
    canvas.polygon({{-0.58, -1.15}, {0, -2.9}, {0.58, -1.15}}, colour);
  } else {
    canvas.circle({0, -0.1}, 0.8, colour);
    canvas.polygon({{-0.12, -0.8}, {0, -1.6}, {0.12, -0.8}}, colour);
  }
}

void drawWindows(const Scene& scene, const Rect& walls, std::int64_t house, Colour wall) {
  const double pitch = walls.width / 3.6;
  for (int window = 0; window < 12; ++window) {
    const int floor = window / 3;
    const double luck = chance(house, window, 5);
    const Rect pane{walls.centre().x + (window % 3 - 1.18) * pitch,
                    walls.top + (0.6 + floor * 1.25) * pitch, pitch * 0.36, pitch * 0.56};
    if (luck < 0.22) {
      const auto lit = scene.lit();
      scene.canvas.rect(pane, faded(kLamplight, scene.night() ? 0.45 : 0.7));
    } else if (luck < 0.55) {
      scene.canvas.rect(pane, darker(wall, 0.08));
    }
  }
}

/// A street of houses. The further it is, the smaller and higher on screen they are.
void drawStreet(const Scene& scene, int depth, double width, double foot, double bottom) {
  const ParallaxLayer layer(scene, 0.07 + depth * depth * 0.07);
  const Colour colour = scene.palette.ridges[depth];
  const auto wallsOf = [&](std::int64_t i, double x) {
    const double height = width * (0.3 + 0.95 * chance(i, depth, 3));
    return Rect{x, foot - height, width * (0.8 + 0.25 * chance(i, depth, 4)), height + 1};
  };

  layer.every(width, width,
              [&](std::int64_t i, double x) { scene.canvas.rect(wallsOf(i, x), colour); });
  layer.drawLand(foot, bottom, colour);
  layer.every(width, width * 1.2, [&](std::int64_t i, double x) {
    drawRoof(scene.canvas, wallsOf(i, x), chance(i, depth, 6) * (depth == 2 ? 0.78 : 1), colour);
    if (depth > 0)
      drawWindows(scene, wallsOf(i, x), i + depth * 1000, colour);
  });
}

void drawSwifts(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.06);
  layer.scatter(16, {9, 0}, [&](Point at, double luck) {
    const double beat = 1.6 * wave(scene.clock, 0.8, luck * 7);
    if (at.y < -70 && at.y > -160)
      scene.canvas.stroke({at + Point{-3.2, beat - 1}, at + Point{-1.4, -1}, at,
                           at + Point{1.4, -1}, at + Point{3.2, beat - 1}},
                          0.7, rgb(0x7d5590));
  });
}

/// The cat's own house stands on a hill, among the furthest streets.
void drawHomeFarOff(const Scene& scene) {
  constexpr double kHeight = 44;
  const ParallaxLayer layer(scene, 0.07);
  const Point foot{layer.across(0.86), -22};
  const Colour colour = mix(scene.palette.ridges[0], scene.palette.ridges[1], 0.7);
  scene.canvas.ellipse(foot + Point{4, 24}, {58, 26}, colour);
  drawHome(scene.canvas, foot, kHeight, colour);
}

void drawBackdrop(const Scene& scene) {
  drawSky(scene);
  drawSwifts(scene);
  drawStreet(scene, 0, 21, -22, 24);
  drawHomeFarOff(scene);
  drawStreet(scene, 1, 31, 10, 76);
  drawStreet(scene, 2, 46, 56, kAllTheWay);
}

void drawGroundDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  if (place.column % 3 == 0 && place.row % 2 == 0 && isBuried(scene.level, place)) {
    const Colour frame = darker(scene.palette.ground, 0.45);
    canvas.rect({2.5, 0, 11, 14}, frame);
    canvas.rect({1.5, 14, 13, 1.5}, lighter(scene.palette.pattern, 0.08));
    if (luck(0) < 0.4) {
      const auto lit = scene.lit();
      canvas.gradient({3.5, 1, 9, 12}, rgb(0xe9a264), rgb(0xf3cb84));
    } else {
      canvas.gradient({3.5, 1, 9, 12}, scene.palette.pattern, rgb(0x62487c));
    }
    canvas.rect({7.5, 1, 1, 12}, frame);
    canvas.rect({3.5, 5.5, 9, 1}, frame);
  } else if (luck(1) < 0.3) {
    const Point at{2 + 3 * luck(2), 3 + 5 * luck(3)};
    canvas.rect({at.x, at.y, 6, 2.4}, scene.palette.pattern);
    canvas.rect({at.x + 3, at.y + 3.2, 6, 2.4}, scene.palette.pattern);
  }
}

void drawClutter(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double luck = chance(place.column, place.row, 4);
  const Colour iron = rgb(0x6a4680);
  if (luck < 0.09 && hasRoom(scene.level, place, 2)) {
    const Canvas::Local aerial(canvas, {8, 1}, {1, 1}, leanOf(scene, place, 8) * 0.2);
    canvas.stroke({{0, 0}, {0, -25}}, 0.9, iron);
    for (const double bar : {0.0, 1.0, 2.0})
      canvas.stroke({{-3.5 - bar * 1.3, -22.5 + bar * 3.4}, {3.5 + bar * 1.3, -23.5 + bar * 3.4}},
                    0.7, iron);
  } else if (luck < 0.17 && hasRoom(scene.level, place, 1)) {
    canvas.polygon({{4, 1}, {4.8, -9}, {8.2, -9}, {9, 1}}, iron);
    canvas.rect({3.8, -10.4, 5.4, 1.6}, iron);
    canvas.polygon({{10, 1}, {10.6, -5}, {13.4, -5}, {14, 1}}, iron);
  } else if (luck > 0.9) {
    drawTuft(canvas, {8, -4}, 5.5, leanOf(scene, place, 8), rgb(0x4f7a6a));
    canvas.polygon({{5.2, -4}, {10.8, -4}, {10, 1}, {6, 1}}, rgb(0xb5524c));
  }
}

/// Indoors: wallpaper, windows on the sunset, and portraits of cats.
void drawWallDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour wall = scene.palette.wall;
  const Colour frame = darker(wall, 0.24);
  if (isWallSpot(scene, place) && place.column % 14 == 0) {
    canvas.rect({-4, -9, 24, 32}, frame);
    canvas.gradient({-2, -7, 20, 28}, rgb(0xe39aa4), rgb(0xf7cfa2));
    canvas.rect({7.2, -7, 1.6, 28}, frame);
    canvas.rect({-2, 4, 20, 1.6}, frame);
    for (const double side : {-1.0, 1.0})
      canvas.polygon({{8 + side * 15, -11},
                      {8 + side * 4, -11},
                      {8 + side * 11, 12},
                      {8 + side * 10, 25},
                      {8 + side * 15, 25}},
                     rgb(0xa85f86));
  } else if (isWallSpot(scene, place)) {
    canvas.ellipse({8, 6}, {9, 11}, rgb(0xc19a8c));
    canvas.ellipse({8, 6}, {7.4, 9.4}, lighter(wall, 0.14));
    canvas.circle({8, 7.5}, 4.6, frame);
    for (const double side : {-1.0, 1.0})
      canvas.polygon({{8 + side * 4.4, 6.5}, {8 + side * 4, 0.4}, {8, 3.6}}, frame);
  } else if ((place.column + place.row) % 2 == 0) {
    canvas.quad({8, 5}, {10, 8}, {8, 11}, {6, 8}, lighter(wall, 0.07));
  }
}

void drawWeather(const Scene& scene) {
  const ParallaxLayer layer(scene, 1);
  layer.scatterOutdoors(9, {-42, 9}, [&](Point at, double luck) {
    scene.canvas.ellipse(at + Point{0, 7 * wave(scene.clock, 2.4, luck * 9)}, {2, 0.9},
                         mix(rgb(0xffc46b), rgb(0xe8684a), luck), scene.clock * 3 + luck * 9);
  });
}

} // namespace
} // namespace rooftops

const ThemeArt kRooftops{
    .palette = rooftops::kPalette,
    .drawBackdrop = rooftops::drawBackdrop,
    .drawGroundDetail = rooftops::drawGroundDetail,
    .drawClutter = rooftops::drawClutter,
    .drawWallDetail = rooftops::drawWallDetail,
    .drawWeather = rooftops::drawWeather,
    .top = {{3, 1.5, 3}, {6, 1.7, 3, 0.5}, rgb(0xb84a4c), 16.0 / 3},
    .nightBackdrop = rgb(0x7478dc),
    .nightScenery = rgb(0xa8acea),
};

} // namespace pcat::view
