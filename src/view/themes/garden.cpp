// The garden: hills and orchards on a spring morning, with petals on the wind.
#include "view/scene/effect.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/home.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace garden {
namespace {

constexpr Palette kPalette{.sky = {rgb(0x5fb8dc), rgb(0xa9e0e4), rgb(0xfdf3cd)},
                           .ridges = {rgb(0xb4dcd2), rgb(0x93cdb0), rgb(0x6cb593)},
                           .light = rgb(0xfffbe6),
                           .wall = rgb(0xb08a66),
                           .ground = rgb(0x6b4636),
                           .pattern = rgb(0x7f5742),
                           .band = rgb(0x8fd14b),
                           .timber = rgb(0xd09a5b)};

constexpr std::array kBlossoms{rgb(0xfffaf0), rgb(0xffb3c7), rgb(0xffe066), rgb(0xc9b6ff)};

void drawSunOrMoon(const Scene& scene, Point centre) {
  const auto lit = scene.lit();
  scene.canvas.glow(centre, 48, faded(scene.palette.light, scene.night() ? 0.3 : 0.7));
  scene.canvas.circle(centre, 17, scene.palette.light);
  if (scene.night())
    for (const Point crater : {Point{-6, -5}, Point{6, 2}, Point{-3, 8}})
      scene.canvas.circle(centre + crater, 3.2, darker(scene.palette.light, 0.1));
}

void drawSky(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.03);
  layer.drawSky();
  drawSunOrMoon(scene, {layer.across(0.8), -128});
  if (scene.night()) // A dark cloud would look like a bite out of the moon.
    return;
  const double drift = scene.clock * 2;
  layer.every(150, 260, [&](std::int64_t i, double x) {
    const std::int64_t cloud = i - static_cast<std::int64_t>(drift / 150);
    const double height = chance(cloud, 1);
    drawCloud(scene.canvas, {x + std::fmod(drift, 150) + 70 * chance(cloud, 2), -72 - 75 * height},
              9 + 8 * height, chance(cloud, 3), mix(rgb(0xeef8ee), rgb(0xf4fbff), height));
  });
}

void drawTree(Canvas& canvas, Point root, double size, Colour trunk, Colour crown) {
  const Canvas::Local local(canvas, root, size);
  canvas.rect({-0.09, -1.2, 0.18, 1.5}, trunk);
  canvas.circle({0, -1.75}, 0.78, crown);
  canvas.line({-0.55, -1.2}, {0.55, -1.2}, 1, crown);
}

/// Home is a long way off, on a hill of its own.
void drawHomeHill(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.03);
  const Point top{layer.across(0.62), -68};
  const Colour colour = mix(scene.palette.ridges[0], scene.palette.sky[1], 0.45);
  drawHome(scene.canvas, top, 34, darker(colour, 0.16));
  scene.canvas.ellipse(top + Point{0, 48}, {105, 50}, colour);
}

void drawFarHills(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.08);
  layer.drawRidge([](double x) { return -48 + 24 * hills(x, 420, 0.3); }, 12, -24, 30,
                  scene.palette.ridges[0]);
}

void drawPoplars(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.18);
  const Colour colour = scene.palette.ridges[1];
  const auto skyline = [](double x) { return -16 + 17 * hills(x, 330, 0.7); };
  layer.every(13, 8, [&](std::int64_t i, double x) {
    const double height = 8 + 6 * chance(i, 4);
    if (chance(i / 4, 5) < 0.36 && chance(i, 6) < 0.8)
      scene.canvas.ellipse({x, skyline(x) - height * 0.7}, {3.6, height}, darker(colour, 0.05));
  });
  layer.drawRidge(skyline, 12, 1, 64, colour);
}

void drawOrchard(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.34);
  const Colour colour = scene.palette.ridges[2];
  const auto skyline = [](double x) { return 26 + 14 * hills(x, 380, 0.1); };
  layer.every(74, 70, [&](std::int64_t i, double x) {
    x += 40 * chance(i, 7);
    const bool inBloom = chance(i, 8) < 0.4;
    if (chance(i, 9) < 0.75)
      drawTree(scene.canvas, {x, skyline(x)}, 14 + 9 * chance(i, 10), darker(colour, 0.12),
               inBloom ? rgb(0xf3cfd3) : mix(colour, rgb(0xa5d68a), 0.4));
  });
  layer.every(7, 7, [&](std::int64_t i, double x) {
    if (chance(i / 12, 11) > 0.4)
      return;
    const Colour paint = lighter(colour, 0.45);
    scene.canvas.rect({x, skyline(x) - 9, 2.5, 12}, paint);
    scene.canvas.rect({x - 2.25, skyline(x) - 6, 7, 1.3}, paint);
  });
  layer.drawRidge(skyline, 12, 40, kAllTheWay, colour);
}

void drawBackdrop(const Scene& scene) {
  drawSky(scene);
  drawHomeHill(scene);
  drawFarHills(scene);
  drawPoplars(scene);
  drawOrchard(scene);
}

/// A wavy seam of darker earth, which thins away before it reaches the air.
void drawSeam(const Scene& scene, CellPos place) {
  const auto edge = [&](int column, double side) {
    const bool goesOn = isBuried(scene.level, {column - 1, place.row}) &&
                        isBuried(scene.level, {column, place.row});
    const double phase = chance(place.row);
    const double half = goesOn ? 2.2 + 1.6 * wave(column, 17, phase * 5) : 0;
    return Point{16.0 * (column - place.column), 8 + 3.6 * wave(column, 11, phase) + side * half};
  };
  scene.canvas.quad(edge(place.column, -1), edge(place.column + 1, -1), edge(place.column + 1, 1),
                    edge(place.column, 1), darker(scene.palette.ground, 0.1));
}

void drawFishBones(Canvas& canvas, double angle, Colour colour) {
  const Canvas::Local local(canvas, {8, 8}, {1, 1}, angle);
  canvas.polygon({{3, -3}, {6, -1.8}, {7.5, 0}, {6, 1.8}, {3, 3}}, colour);
  canvas.polygon({{-4.5, 0}, {-7.5, -2.6}, {-7.5, 2.6}}, colour);
  canvas.stroke({{-5, 0}, {3, 0}}, 0.8, colour);
  for (const double rib : {-3.0, -1.0, 1.0})
    canvas.stroke({{rib, -2.3}, {rib, 2.3}}, 0.8, colour);
}

void drawGroundDetail(const Scene& scene, CellPos place) {
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Point at{5 + 6 * luck(1), 9 + 3 * luck(2)};
  if (place.row % 3 == 0)
    drawSeam(scene, place);
  else if (luck(0) > 0.992 && isBuried(scene.level, place))
    drawFishBones(scene.canvas, luck(4) - 0.5, lighter(scene.palette.pattern, 0.16));
  else if (luck(0) < 0.16)
    scene.canvas.ellipse(at, {2.4 + 1.8 * luck(3), 1.7 + luck(3)}, scene.palette.pattern,
                         luck(4) - 0.5);
  else if (luck(0) < 0.3)
    scene.canvas.rect({at.x, at.y, 1.6, 1.2}, darker(scene.palette.ground, 0.2));
}

void drawFlower(Canvas& canvas, double x, double height, double lean, Colour petals) {
  const Point head = Point{x, 0} + toward(-kPi / 2 + lean * 0.8) * height;
  canvas.curve({x, 1}, {x, -height * 0.55}, head, 0.8, 0.6, rgb(0x4e9a45));
  for (int pair = 0; pair < 3; ++pair)
    canvas.ellipse(head, {2.5, 1}, petals, lean + kPi * pair / 3);
  canvas.circle(head, 0.9, rgb(0xf59b2d));
}

void drawClutter(const Scene& scene, CellPos place) {
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const double x = 4 + 8 * luck(5);
  const double lean = leanOf(scene, place, x);
  if (luck(6) < 0.07 && hasRoom(scene.level, place, 1)) {
    const Colour leaves = rgb(0x55a85f);
    scene.canvas.circle({1, -1.5}, 6, leaves);
    scene.canvas.circle({9 + lean, -3.5}, 8, leaves);
    scene.canvas.circle({17, -0.5}, 5, leaves);
    for (const Point berry : {Point{1, -4}, Point{7, -8}, Point{12, -4.5}})
      scene.canvas.circle(berry + Point{lean, 0}, 1, kBlossoms[1]);
  } else if (luck(6) < 0.28) {
    drawFlower(scene.canvas, x, 6 + 5 * luck(7), lean, kBlossoms[static_cast<int>(luck(8) * 4)]);
  } else if (luck(6) < 0.75) {
    drawTuft(scene.canvas, {x, 0}, 3.5 + 3 * luck(7), lean,
             mix(scene.palette.band, rgb(0x4e9a45), luck(8) * 0.7));
  }
}

/// A burrow: roots from the roof, toadstools on the floor, and glow-worms between.
void drawWallDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const Colour wall = scene.palette.wall;
  const double x = 3 + 10 * luck(1);
  if (hasBlock(scene.level, place, -1) && luck(2) < 0.45) {
    const Point tip{x + 2 * wave(scene.clock, 4, luck(3)), 9 + 20 * luck(3)};
    canvas.curve({x, 0}, {x + 12 * luck(4) - 6, tip.y / 2}, tip, 2.2, 0.4, darker(wall, 0.26));
  } else if (hasBlock(scene.level, place, 1) && luck(2) < 0.22) {
    const Canvas::Local local(canvas, {x, 16}, Point{1, 1} * (0.8 + luck(3) * 0.5),
                              leanOf(scene, {place.column, place.row + 1}, x) * 0.5);
    canvas.line({0, 0}, {0, -4}, 1.8, kCream);
    canvas.ellipse({0, -4.8}, {3.8, 2}, rgb(0xd9705a));
    canvas.circle({-1.2, -5.3}, 0.6, kCream);
  } else if (luck(2) > 0.975) {
    const Point at{x + 5 * wave(scene.clock, 6, luck(3)), 8 + 4 * wave(scene.clock, 4, luck(4))};
    canvas.glow(at, 8, faded(rgb(0xfff6a8), 0.55 + 0.25 * wave(scene.clock, 2, luck(5))));
    canvas.circle(at, 0.9, rgb(0xfffbd0));
  } else if (luck(2) > 0.88) {
    canvas.ellipse({8, 8}, {3 + 4 * luck(3), 2 + 2 * luck(3)}, faded(kInk, 0.08), luck(4) - 0.5);
  }
}

void drawWeather(const Scene& scene) {
  if (scene.night()) // Petals would be the brightest things on the screen.
    return;
  const ParallaxLayer layer(scene, 1);
  layer.scatterOutdoors(14, {-16, 11}, [&](Point at, double luck) {
    const double flutter = wave(scene.clock, 2.2, luck * 9);
    scene.canvas.ellipse(at + Point{5 * flutter, 0}, {1.7, 0.9}, lighter(kBlossoms[1], luck * 0.6),
                         flutter + luck * 3);
  });
}

} // namespace
} // namespace garden

const ThemeArt kGarden{
    .palette = garden::kPalette,
    .drawBackdrop = garden::drawBackdrop,
    .drawGroundDetail = garden::drawGroundDetail,
    .drawClutter = garden::drawClutter,
    .drawWallDetail = garden::drawWallDetail,
    .drawWeather = garden::drawWeather,
    .top = {{3.2, 1.9, 2}, {5.2, 2.2, 2, 0.5}, rgb(0x4b8a3e)},
    .landingSpray = debris(ParticleShape::chip, garden::kPalette.band, 2, 1.3, 110),
    .nightScenery = rgb(0xb0b6e6),
};

} // namespace pcat::view
