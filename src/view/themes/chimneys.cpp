// Chimneys: mills and smoking stacks in the rain.
#include "view/scene/cell_layers.hpp"
#include "view/scene/effect.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace chimneys {
namespace {

constexpr Palette kPalette{.sky = {rgb(0x4d8088), rgb(0x93b5a5), rgb(0xeee3b0)},
                           .ridges = {rgb(0xb1c4a9), rgb(0x8aaa9c), rgb(0x648b89)},
                           .light = rgb(0xfff3c0),
                           .wall = rgb(0xa5837a),
                           .ground = rgb(0x5c2b32),
                           .pattern = rgb(0x783a3a),
                           .band = rgb(0xe9dcc3),
                           .timber = rgb(0xd6b58a)};

constexpr Colour kFurnaceGlow = rgb(0xc8584a);

void drawSky(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.03);
  layer.drawSky();
  const Point sun{layer.across(0.3), -84};
  {
    // At night it is the moon, and the furnaces light the smog from below.
    const auto lit = scene.lit();
    if (scene.night())
      scene.canvas.gradient({layer.view().left, -110, layer.view().width, 110},
                            faded(kFurnaceGlow, 0), faded(kFurnaceGlow, 0.55));
    scene.canvas.glow(sun, 54, faded(scene.palette.light, scene.night() ? 0.25 : 0.6));
    scene.canvas.circle(sun, scene.night() ? 13 : 19, faded(scene.palette.light, 0.8));
  }
  layer.every(125, 130, [&](std::int64_t i, double x) {
    const double height = chance(i, 1);
    drawCloud(scene.canvas, {x + 14 * wave(scene.clock, 60, height), -116 - 44 * height},
              15 + 9 * chance(i, 2), chance(i, 3), mix(rgb(0x8db0a6), rgb(0x6b9797), height));
  });
}

void drawSmoke(const Scene& scene, Point mouth, double size, double luck, Colour colour) {
  constexpr int kPuffs = 4;
  scene.canvas.setSmoothing(false);
  for (int puff = 0; puff < kPuffs; ++puff) {
    const double age = cycle(scene.clock / 7 + luck + 1.0 * puff / kPuffs);
    scene.canvas.circle(mouth + Point{-5 * age * age, -4.2 * age} * size, size * (0.4 + 1.1 * age),
                        faded(colour, ramp(age, 0, 0.1) * (1 - age)));
  }
  scene.canvas.setSmoothing(true);
}

void drawStack(const Scene& scene, Point foot, double height, double luck, Colour colour) {
  const double half = height / 19;
  const double top = foot.y - height;
  drawSmoke(scene, {foot.x, top}, half * 1.7, luck, faded(kCream, 0.36));
  scene.canvas.polygon({{foot.x - half, top},
                        {foot.x + half, top},
                        {foot.x + half * 1.6, foot.y},
                        {foot.x - half * 1.6, foot.y}},
                       colour);
  scene.canvas.rect({foot.x - half * 1.35, top, half * 2.7, half * 0.8}, colour);
  scene.canvas.rect({foot.x - half, top + half * 2, half * 2, half * 0.7}, lighter(colour, 0.14));
}

/// Its roof and windows.
void trimMill(const Scene& scene, const Rect& walls, double luck, Colour colour, bool glazed) {
  Canvas& canvas = scene.canvas;
  const double bay = walls.width / 4;

  if (luck > 0.7)
    canvas.ellipse({walls.centre().x, walls.top}, {walls.width / 2, bay * 0.7}, colour);
  for (int i = 0; i < 4; ++i) {
    const double x = walls.left + i * bay;
    if (luck < 0.55)
      canvas.polygon(
          {{x, walls.top + 0.5}, {x + bay, walls.top - bay * 0.55}, {x + bay, walls.top + 0.5}},
          colour);
    const Rect pane{x + bay * 0.3, walls.top + bay * 0.45, bay * 0.4, bay * 0.65};
    const bool working = cycle(luck * 7 * (i + 1)) < 0.4;
    if (glazed && working && scene.night()) {
      const auto lit = scene.lit();
      canvas.rect(pane, faded(kHomeLight, 0.4));
    } else if (glazed) {
      canvas.rect(pane, mix(colour, scene.palette.light, working ? 0.5 : 0.12));
    }
  }
}

void drawWorks(const Scene& scene, int depth, double width, double foot, double bottom) {
  const ParallaxLayer layer(scene, 0.07 + depth * depth * 0.07);
  const Colour colour = scene.palette.ridges[depth];
  layer.drawLand(foot, bottom, colour);
  const auto wallsOf = [&](std::int64_t i, double x) {
    const double height = width * (0.2 + 0.35 * chance(i, depth, 1));
    return Rect{x, foot - height, width * 0.88, height + 1};
  };
  layer.every(width, width,
              [&](std::int64_t i, double x) { scene.canvas.rect(wallsOf(i, x), colour); });
  layer.every(width, width * 1.5, [&](std::int64_t i, double x) {
    const auto luck = [&](int salt) { return chance(i, depth, salt); };

    if (luck(2) < 0.22 + 0.14 * depth)
      drawStack(scene, {x + width * (0.2 + 0.5 * luck(3)), foot + 1},
                width * (1.15 + 0.6 * luck(4)), luck(5), colour);
    trimMill(scene, wallsOf(i, x), luck(6), colour, depth > 0);
  });
}

/// Home is only a few streets away now, and stands over the mills.
void drawHomeBeyond(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.02);
  drawHome(scene.canvas, {layer.across(0.86), 0}, 128, rgb(0xa3b8a4));
}

void drawBackdrop(const Scene& scene) {
  drawSky(scene);
  drawHomeBeyond(scene);
  drawWorks(scene, 0, 40, -14, 34);
  drawWorks(scene, 1, 58, 20, 84);
  drawWorks(scene, 2, 82, 64, kAllTheWay);
}

void drawGroundDetail(const Scene& scene, CellPos place) {
  // Every other course has one whole brick in the middle, which gives a running bond.
  constexpr std::array<Point, 6> kBricks{{{0, 0}, {8, 0}, {4, 4}, {0, 8}, {8, 8}, {4, 12}}};
  for (std::size_t i = 0; i < kBricks.size(); ++i) {
    const double luck = chance(place.column, place.row, static_cast<std::int64_t>(i));
    if (luck < 0.26)
      scene.canvas.rect({kBricks[i].x + 0.8, kBricks[i].y + 0.8, 6.6, 2.8},
                        luck < 0.07 ? darker(scene.palette.ground, 0.25) : scene.palette.pattern);
  }
}

void drawClutter(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const double luck = chance(place.column, place.row, 7);
  const Colour iron = rgb(0x44656b);
  if (luck < 0.06 && hasRoom(scene.level, place, 1)) { // A cowl.
    canvas.curve({6, 1}, {5, -9}, {11, -8.5}, 4, 5, iron);
    canvas.ellipse({11, -8.5}, {1.5, 3.2}, darker(iron, 0.35));
  } else if (luck < 0.14 && hasRoom(scene.level, place, 1)) {
    canvas.rect({-4, -8, 23.9, 0.9}, iron);
    for (int bar = 0; bar < 6; ++bar)
      canvas.rect({-3 + bar * 4.2, -8, 0.9, 9}, iron);
  } else if (luck < 0.3) {
    drawTuft(canvas, {8, 0}, 3 + luck * 9, leanOf(scene, place, 8), rgb(0x58804f));
  } else if (luck > 0.6 && !scene.options.reducedMotion) {
    // A raindrop that has just struck the coping.
    const double age = cycle(scene.clock * 0.9 + luck * 31) * 4;
    for (const double side : {-1.0, 1.0})
      if (age < 1)
        canvas.circle({luck * 12 + side * age * 3, -10 * age * (1 - age)}, 0.5, kCream);
  }
}

/// Inside the mill: arched windows, slow wheels and bare brick.
void drawWallDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour iron = darker(scene.palette.wall, 0.17);
  const double luck = chance(place.column, place.row, 8);
  if (isWallSpot(scene, place) && place.column % 14 == 0) {
    const Colour daylight = rgb(0xc3c9ab);
    canvas.circle({8, 0}, 13, iron);
    canvas.rect({-5, 0, 26, 26}, iron);
    canvas.circle({8, 0}, 11, daylight);
    canvas.gradient({-3, 0, 22, 24}, daylight, rgb(0xdfd8ad));
    for (const double bar : {0.0, 1.0}) {
      canvas.rect({3.7 + bar * 7.4, -11, 1.2, 35}, iron);
      canvas.rect({-3, bar * 12, 22, 1.2}, iron);
    }
  } else if (isWallSpot(scene, place)) {
    const Canvas::Local local(canvas, {8, 8}, {1, 1}, scene.clock * 0.3);
    canvas.ring({}, 13, 4, iron);
    for (int spoke = 0; spoke < 4; ++spoke)
      canvas.stroke({toward(spoke * kPi / 4) * 18, toward(spoke * kPi / 4) * -18}, 3.4, iron);
  } else if (luck < 0.3) {
    canvas.rect({luck * 10, 3, 7, 3}, faded(kInk, 0.08));
    canvas.rect({luck * 10 + 4, 7, 7, 3}, faded(kInk, 0.08));
  }
}

void drawWeather(const Scene& scene) {
  if (scene.night()) // The rain has stopped.
    return;
  const ParallaxLayer layer(scene, 1);
  layer.scatterOutdoors(64, {-70, 300}, [&](Point at, double luck) {
    const CellPos place = cellPosOf(scene.projection.toWorld(scene.canvas.toScreen(at)));
    if (shownLook(scene.level, place) != Look::plain) // A back wall means a room.
      return;
    const Point streak = Point{1.9, -8} * (0.8 + luck);
    const Point width{0.55, 0};
    scene.canvas.quad(at, at + width, at + width + streak, at + streak,
                      faded(kWhite, 0.25 + luck * 0.25), faded(kWhite, 0));
  });
}

} // namespace
} // namespace chimneys

const ThemeArt kChimneys{
    .palette = chimneys::kPalette,
    .drawBackdrop = chimneys::drawBackdrop,
    .drawGroundDetail = chimneys::drawGroundDetail,
    .drawClutter = chimneys::drawClutter,
    .drawWallDetail = chimneys::drawWallDetail,
    .drawWeather = chimneys::drawWeather,
    .top = {{4}, {5.6}, rgb(0x3f1f29), 16},
    .landingSpray = debris(ParticleShape::puff, rgb(0xe4f6ff), 4, 1.1, 130),
    .nightBackdrop = rgb(0x303470),
    .nightScenery = rgb(0xc8c4e8),
};

} // namespace pcat::view
