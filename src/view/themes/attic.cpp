// The attic: boards, rafters and forgotten things, with moonlight and dust in the air.
#include "view/scene/outline.hpp"
#include "view/themes/clutter.hpp"
#include "view/themes/parallax_layer.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace attic {
namespace {

constexpr Palette kPalette{.sky = {rgb(0x7c5566), rgb(0xad7b72), rgb(0xd6a582)},
                           .ridges = {rgb(0x966a6b), rgb(0x7a5360), rgb(0xbd8d78)},
                           .light = rgb(0xffe2a0),
                           .wall = kClear,
                           .ground = rgb(0x472b35),
                           .pattern = rgb(0x5e3a40),
                           .band = rgb(0xefb063),
                           .timber = rgb(0xe8ba7c)};

constexpr double kBay = 260;
constexpr double kWindowSpacing = 520;
constexpr std::array kCovers{rgb(0x5f7f8f), rgb(0xb0605c), rgb(0xc99a5b), rgb(0x6f8a6a)};

void drawWindow(const Scene& scene, Point centre) {
  Canvas& canvas = scene.canvas;
  const Colour frame = scene.palette.ridges[1];
  const Colour glass = rgb(0x6a6494); // Hazy, to stay behind the props.
  const Colour beam = rgb(0xdfe8ff);
  canvas.quad(centre + Point{-22, 14}, centre + Point{22, -14}, centre + Point{112, 112},
              centre + Point{46, 134}, faded(beam, 0.24), faded(beam, 0));
  canvas.circle(centre, 32, frame);
  canvas.circle(centre, 27, glass);
  canvas.circle(centre + Point{-10, -11}, 7.5, mix(glass, kCream, 0.6));
  canvas.circle(centre + Point{-6.5, -13}, 6.5, glass);
  for (const Point star :
       {Point{12, -14}, Point{18, 7}, Point{-14, 11}, Point{7, 17}, Point{6, -6}})
    canvas.rect({centre.x + star.x, centre.y + star.y, 1.1, 1.1}, kCream);
  canvas.rect({centre.x - 1.2, centre.y - 28, 2.4, 56}, frame);
  canvas.rect({centre.x - 28, centre.y - 1.2, 56, 2.4}, frame);
}

void drawWall(const Scene& scene) {
  const ParallaxLayer layer(scene, 0.12);
  const Rect& view = layer.view();
  const auto& paint = scene.palette.sky;
  const auto drawBoards = [&](double top, double bottom, Colour upper, Colour lower) {
    layer.drawStrip(top, bottom, upper, lower);
    layer.every(26, 1, [&](std::int64_t, double x) {
      scene.canvas.gradient({x, top, 0.9, bottom - top}, darker(upper, 0.09), darker(lower, 0.09));
    });
  };
  drawBoards(std::min(view.top, -190.0), -190, paint[0], paint[0]);
  drawBoards(-190, -70, paint[0], paint[1]);
  drawBoards(-70, 80, paint[1], paint[2]);
  layer.every(26, 26, [&](std::int64_t i, double x) {
    scene.canvas.rect({x, -170 + 200 * chance(i, 1), 26, 0.9}, faded(kInk, 0.09));
  });
  layer.every(kWindowSpacing, kBay, [&](std::int64_t, double x) {
    drawWindow(scene, {x + 90, -128});
  });
}

void drawFairyLights(const Scene& scene, Point from, std::int64_t bay) {
  constexpr int kBulbs = 9;
  constexpr double kSag = 26;
  scene.canvas.curve(from, from + Point{kBay / 2, 2 * kSag}, from + Point{kBay, 0}, 0.6, 0.6,
                     darker(scene.palette.ridges[1], 0.2));
  const auto lit = scene.lit();
  for (int bulb = 1; bulb < kBulbs; ++bulb) {
    const double along = 1.0 * bulb / kBulbs;
    const Point at = from + Point{kBay * along, 4 * kSag * along * (1 - along) + 2};
    const double shine = 0.5 + 0.15 * wave(scene.clock, 3, chance(bay, bulb));
    scene.canvas.glow(at, 9, faded(scene.palette.light, shine));
    scene.canvas.circle(at, 1.6, scene.palette.light);
  }
}

void drawRafters(const Scene& scene) {
  Canvas& canvas = scene.canvas;
  const ParallaxLayer layer(scene, 0.22);
  const Rect& view = layer.view();
  const Colour wood = scene.palette.ridges[1];
  layer.drawStrip(-167, -153, wood, wood);
  layer.every(kBay, 6, [&](std::int64_t, double x) {
    canvas.rect({x - 6, view.top, 12, view.height}, wood);
  });
  layer.every(kBay, kBay, [&](std::int64_t i, double x) {
    canvas.stroke({{x - 66, -158}, {x, -92}, {x + 66, -158}}, 8, wood);
    drawFairyLights(scene, {x, -138}, i);
  });
}

void drawJunk(Canvas& canvas, Point foot, double luck, Colour colour) {
  const Canvas::Local local(canvas, foot, {cycle(luck * 9) < 0.5 ? 1.0 : -1.0, 1});
  const Colour trim = lighter(colour, 0.1);
  if (luck < 0.35) { // Boxes.
    canvas.rect({-22, -26, 40, 27}, colour);
    canvas.rect({-15, -45, 26, 19}, darker(colour, 0.04));
    canvas.rect({-4, -45, 4, 8}, trim);
    canvas.rect({-16, -17, 12, 7}, trim);
  } else if (luck < 0.55) { // A trunk.
    canvas.roundedRect({-25, -28, 50, 38}, 9, colour);
    for (const double x : {-16.0, 13.0})
      canvas.rect({x, -28, 3, 28}, trim);
    canvas.rect({-3, -18, 6, 7}, trim);
  } else if (luck < 0.72) { // A standard lamp.
    canvas.rect({-1, -56, 2, 57}, colour);
    canvas.polygon({{-8, -72}, {8, -72}, {14, -53}, {-14, -53}}, colour);
    canvas.ellipse({}, {10, 4}, colour);
  } else if (luck < 0.86) { // A tall clock.
    canvas.roundedRect({-11, -74, 22, 84}, 10, colour);
    canvas.circle({0, -61}, 7.5, lighter(colour, 0.2));
    canvas.stroke({{0, -66.5}, {0, -61}, {3.5, -59}}, 1, colour);
    canvas.rect({-4, -46, 8, 34}, trim);
  } else { // A chair.
    canvas.roundedRect({-18, -48, 11, 44}, 5, colour);
    canvas.roundedRect({-18, -25, 38, 21}, 6, colour);
    for (const double x : {-14.0, 12.0})
      canvas.rect({x, -5, 3, 6}, colour);
  }
}

void drawBackdrop(const Scene& scene) {
  drawWall(scene);
  drawRafters(scene);
  const ParallaxLayer layer(scene, 0.36);
  // Stepping by the golden ratio keeps two of a kind from standing side by side.
  layer.every(62, 62, [&](std::int64_t i, double x) {
    drawJunk(scene.canvas, {x + 14 * chance(i, 2), 52}, cycle(0.382 * static_cast<double>(i)),
             scene.palette.ridges[0]);
  });
  layer.drawStrip(52, 110, scene.palette.ridges[2], scene.palette.ridges[0]);
  layer.drawStrip(110, kAllTheWay, scene.palette.ridges[0], scene.palette.ridges[0]);
}

/// Each row is a course of beams, nailed where two of them meet.
void drawGroundDetail(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour grain = scene.palette.pattern;
  const double luck = chance(place.column, place.row, 2);
  if (shownCell(scene.level, {place.column, place.row - 1}).tile == Tile::block)
    canvas.rect({0, -0.5, 16, 1}, darker(scene.palette.ground, 0.3));
  if ((place.column + place.row * 3) % 7 == 0) {
    canvas.rect({7.5, 0.5, 1, 15}, darker(scene.palette.ground, 0.3));
    for (const double x : {4.0, 10.7})
      canvas.rect({x, 7.4, 1.3, 1.3}, lighter(grain, 0.14));
  } else if (luck < 0.04) {
    canvas.ellipse({8, 8}, {3.6, 1.9}, grain);
  } else if (luck < 0.45) {
    canvas.rect({1.5, 3 + luck * 22, 7 + cycle(luck * 31) * 6, 0.9}, grain);
  }
}

void drawClutter(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const auto luck = [place](int salt) { return chance(place.column, place.row, salt); };
  const auto cover = [&](int i) {
    return mix(kCovers[static_cast<int>(luck(10 + i) * 4)], scene.palette.ridges[1], 0.3);
  };
  if (luck(4) < 0.07) {
    for (int book = 0; book < 3; ++book)
      canvas.rect({3 + 2 * luck(book + 5), -2.4 * (book + 1), 9.0 - book, 2.2}, cover(book));
  } else if (luck(4) < 0.12) {
    for (int book = 0; book < 4; ++book)
      canvas.rect({3 + 2.6 * book, -6 - 3 * luck(book + 5), 2.3, 10}, cover(book));
  } else if (luck(4) < 0.19) {
    const double lean = leanOf(scene, place, 8) + 0.12 * wave(scene.clock, 0.45, luck(5));
    const Point flame = Point{8, -6} + toward(lean - kPi / 2) * 2;
    const auto lit = scene.lit();
    canvas.glow(flame, 13, faded(scene.palette.light, 0.55));
    canvas.rect({6.8, -5.6, 2.4, 6}, kCream);
    canvas.ellipse(flame, {1, 2}, kGold, lean);
  }
}

/// The whole attic is indoors, so its rooms have no wall of their own.
void drawWallDetail(const Scene&, CellPos) {}

void drawWeather(const Scene& scene) {
  const ParallaxLayer layer(scene, 1);
  layer.scatter(26, {3, -2}, [&](Point at, double luck) {
    const Point wander{5 * wave(scene.clock, 7, luck * 13), 4 * wave(scene.clock, 5, luck * 29)};
    scene.canvas.circle(at + wander, 0.45 + luck * 0.4,
                        faded(scene.palette.light, 0.45 + 0.35 * wave(scene.clock, 4, luck * 7)));
  });
}

} // namespace
} // namespace attic

const ThemeArt kAttic{
    .palette = attic::kPalette,
    .drawBackdrop = attic::drawBackdrop,
    .drawGroundDetail = attic::drawGroundDetail,
    .drawClutter = attic::drawClutter,
    .drawWallDetail = attic::drawWallDetail,
    .drawWeather = attic::drawWeather,
    .top = {{3.2}, {5.4}, rgb(0xa5653f), 32},
    .nightBackdrop = rgb(0x7c8ce0),
    .nightScenery = rgb(0xb4bcf0),
};

} // namespace pcat::view
