// What the winter made: water, trees, caves and snow.
#include "view/props/pond/pond_props.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view::pond {
namespace {

/// Whether a point of the prop lies on ground that is not ice: a bank, which the water stops at.
bool isBank(const PropScene& prop, Point point) {
  const Scene& scene = prop.scene;
  const CellPos place = cellPosOf(scene.projection.toWorld(prop.canvas.toScreen(point)));
  return scene.level.tile(place) == Tile::block;
}

} // namespace

void drawBlackWater(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double clock = prop.scene.clock;
  const Colour shallow = faded(rgb(0x17407c), 0.84);
  const auto level = [&](double x) { return 2 + wave(x, 64, clock / 3); };
  alongVisible(prop, 16, [&](int i, double x) {
    if (isBank(prop, {x + 8, 8}) && isBank(prop, {x + 8, prop.height - 8}))
      return;
    const Point left{x, level(x)};
    const Point right{x + 16, level(x + 16)};
    canvas.quad(left, right, {x + 16, prop.height}, {x, prop.height}, shallow, rgb(0x0b1233));
    const auto lit = prop.scene.lit();
    canvas.stroke({left, right}, 1, rgb(0x7fb7e6));
    const double glint = 3 + 2.5 * wave(clock, 2.6, chance(i, 1));
    const double depth = 6 + 20 * chance(i, 2);
    canvas.rect({x + 8 - glint, depth, 2 * glint, 0.7},
                faded(chance(i, 3) < 0.4 ? rgb(0x6df5c0) : rgb(0x9cc8f5), 0.5 - depth / 60));
  });
}

void drawReeds(const PropScene& prop) {
  alongVisible(prop, 5, [&](int i, double x) {
    const double height = prop.height * (0.55 + 0.45 * chance(prop.seed, i));
    const double lean = 12 * (x / prop.width - 0.5) + 2 * wave(prop.scene.clock, 4, i * 0.13);
    const Point tip{x + lean, prop.height - height};
    prop.canvas.curve({x, prop.height}, {x, prop.height - height / 2}, tip, 1.5, 0.6,
                      misty(rgb(0xcdb98a)));
    if (i % 2 == 0)
      prop.canvas.line(tip, tip + Point{-lean / 5, 8}, 2.8, misty(rgb(0x70463a)));
  });
}

void drawGreatFir(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {96, 192});
  const Colour needles = misty(rgb(0x1f5a6b));
  canvas.rect({-5, -30, 10, 36}, kTimber);
  for (int tier = 0; tier < 5; ++tier) {
    const double half = 48 - 8.0 * tier;
    const double hem = -20 - 31.0 * tier;
    const Point top{wave(prop.scene.clock, 5, chance(prop.seed)) * tier / 3, hem - 56 + 2 * tier};
    canvas.polygon({top, {half, hem}, {0, hem + 5}, {-half, hem}}, needles);
    canvas.triangle(top, {half, hem}, {half / 5, hem + 4}, darker(needles, 0.12));
    canvas.polygon({top,
                    {half * 0.2, hem - 20},
                    {-half * 0.15, hem - 12},
                    {-half * 0.42, hem - 16},
                    {-half * 0.88, hem - 6}},
                   misty(kWhite));
  }
}

void drawWillow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {256, 208});
  canvas.curve({-6, 6}, {14, -70}, {-4, -128}, 26, 12, kTimber);
  for (const Point tip : {Point{-96, -160}, Point{-42, -196}, Point{36, -200}, Point{98, -164}})
    canvas.curve({0, -110}, {tip.x * 0.25, tip.y - 8}, tip, 10, 2, kTimber);
  canvas.setSmoothing(false);
  for (int i = -15; i <= 15; ++i) {
    const Point top{i * 6.4, -204 + 0.2 * i * i + 12 * chance(i, 1)};
    const double sway = 3 * wave(prop.scene.clock, 4.5, i * 0.05);
    const Point end{i * 8.2 + sway, top.y + 62 + 60 * chance(i, 2)};
    canvas.curve(top, {end.x, top.y - 4}, end, 4, 0.6, i % 2 == 0 ? rgb(0xc3dcf5) : rgb(0x9dbfe8));
  }
  canvas.setSmoothing(true);
}

void drawFrozenFalls(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour rock = misty(rgb(0x39497f));
  const double w = prop.width;
  const double h = prop.height;
  canvas.polygon({{w * 0.1, 14}, {w * 0.3, 0}, {w * 0.72, 4}, {w * 0.9, 22}, {w + 20, h}, {-20, h}},
                 rock);
  canvas.stroke({{w * 0.09, 16}, {w * 0.3, 1}, {w * 0.72, 5}, {w * 0.91, 24}}, 6, kSnow);
  // The lowest cascade comes first, so that each hangs over the one below.
  for (int cascade = 3; cascade >= 0; --cascade) {
    const double spread = w * (0.042 + 0.012 * cascade);
    for (int i = -4; i <= 4; ++i) {
      const Point top{w / 2 + i * spread, h * cascade / 4 + 6 + 0.6 * i * i};
      const double drop = h * (0.25 + 0.1 * chance(i, cascade));
      const Colour ice = mix(rgb(0x7fa9dc), rgb(0xa9cdee), chance(i, cascade, 1) - cascade * 0.1);
      const double half = spread * 0.62;
      canvas.polygon({top + Point{-half, 4}, top, top + Point{half, 4},
                      top + Point{half * 0.7, drop * 0.7}, top + Point{0, drop},
                      top + Point{-half * 0.7, drop * 0.7}},
                     ice);
    }
  }
}

/// A back wall that ends in a ragged mouth on each side.
void drawIceCave(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Tint gloom(canvas, prop.scene.night() ? rgb(0x7478b0) : kWhite);
  const Colour deep = darker(kCaveWall, 0.25);
  canvas.gradient({0, 0, prop.width, prop.height}, deep, kCaveWall);
  const auto reach = [&](int row) {
    return 26 * (1 - std::sin(kPi * row * 16 / prop.height)) + 8 * chance(prop.seed, row);
  };
  for (int row = 0; row * 16 < prop.height; ++row)
    for (const double side : {-1.0, 1.0}) {
      const double x = side < 0 ? 0 : prop.width;
      const Point upper{x + side * reach(row), row * 16.0};
      const Point lower{x + side * reach(row + 1), row * 16.0 + 16};
      canvas.quad({x, upper.y}, upper, lower, {x, lower.y},
                  mix(deep, kCaveWall, upper.y / prop.height),
                  mix(deep, kCaveWall, lower.y / prop.height));
      canvas.line(upper, lower, 2.5, lighter(kCaveWall, 0.3));
    }
  alongVisible(prop, 40, [&](int i, double x) {
    if (x + 56 > prop.width)
      return;
    const double foot = prop.height;
    canvas.triangle({x, 0}, {x + 44, 0}, {x + 24, foot * (0.3 + 0.5 * chance(i, 1))},
                    lighter(kCaveWall, 0.04));
    const Point tip{x + 20 + 16 * chance(i, 2), foot * (0.4 + 0.35 * chance(i, 3))};
    canvas.triangle({x + 6, foot}, tip, {x + 52, foot}, lighter(kCaveWall, 0.1));
    const auto lit = prop.scene.lit();
    const Colour spark = i % 2 == 0 ? rgb(0x8ff0e0) : rgb(0xc0a8ff);
    canvas.glow(tip, 12, faded(spark, 0.4 + 0.2 * wave(prop.scene.clock, 3, chance(i, 4))));
  });
}

void drawSnowdrift(const PropScene& prop) {
  const auto local = standing(prop, {80, 48});
  prop.canvas.polygon({{-46, 1}, {-38, -26}, {-22, -45}, {0, -50}, {22, -42}, {38, -20}, {48, 1}},
                      kSnow);
  prop.canvas.polygon({{10, -30}, {22, -42}, {38, -20}, {48, 1}, {-6, 1}}, rgb(0xb9cdee));
}

/// Something for a tree or a tower to stand on, out in the water.
void drawIslet(const PropScene& prop) {
  const auto local = standing(prop, {100, 32});
  prop.canvas.polygon({{-58, 0}, {-44, -22}, {-16, -29}, {20, -28}, {44, -21}, {58, 0}},
                      misty(kSnow));
}

void drawIceberg(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {100, 100});
  const Colour ice = rgb(0x4868ac);
  const Point peak{30 * chance(prop.seed) - 15, -100};
  canvas.polygon({{-50, 0}, {-42, -44}, {-26, -56}, peak, {24, -70}, {40, -62}, {50, 0}}, ice);
  canvas.polygon({peak, {-26, -56}, {-42, -44}, {-50, 0}, {-18, 0}, {-6, -50}}, lighter(ice, 0.12));
  canvas.triangle({24, -70}, {40, -62}, {20, -10}, lighter(ice, 0.08));
}

/// Moonlit mist, for a dark creature to be seen against at night.
void drawMist(const PropScene& prop) {
  const auto local = standing(prop, {100, 100});
  const auto lit = prop.scene.lit();
  prop.canvas.glow({0, -50}, 50, faded(rgb(0xa8d8f0), 0.6));
}

/// It has come up for air, and keeps an eye on the cat.
void drawWhale(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double clock = prop.scene.clock;
  const auto local = standing(prop, {400, 176});
  const Canvas::Local swell(canvas, {0, 2 * wave(clock, 5)});
  const Colour skin = rgb(0x5f80c8);
  canvas.curve({-40, -26}, {-170, -10}, {-168, -104}, 64, 12, skin);
  for (const double side : {-1.0, 1.0})
    canvas.ellipse({-168 + 21 * side, -114}, {27, 10}, skin, -side * 0.5);
  canvas.ellipse({44, -44}, {130, 62}, skin);
  canvas.ellipse({98, -30}, {72, 26}, lighter(skin, 0.3), -0.16);
  canvas.curve({52, -50}, {96, -42}, {171, -58}, 2.4, 1.4, darker(skin, 0.4));
  canvas.ellipse({2, -36}, {30, 11}, darker(skin, 0.16), -0.5);
  const double away = prop.scene.projection.toScreen(prop.scene.moment.cat().centre()).x -
                      canvas.toScreen({70, 0}).x;
  canvas.circle({70, -68}, 7, kSnow);
  canvas.circle({70 + std::clamp(away / prop.scene.projection.tile() / 4, -2.5, 2.5), -70}, 4,
                kInk);
  const auto lit = prop.scene.lit();
  for (int spot = 0; spot < 9; ++spot)
    canvas.circle({-44.0 + 11 * spot, -72 - 2.2 * spot + 12 * chance(spot)}, 1.6,
                  faded(rgb(0x8ff0e0), 0.5 + 0.3 * wave(clock, 3, spot * 0.1)));
  for (int drop = 0; drop < 20; ++drop) {
    const double age = cycle(clock / 2 + drop / 20.0);
    const Point at{78 + (chance(drop, 1) - 0.5) * 90 * age * age, -104 - 150 * age * (1.25 - age)};
    canvas.circle(at, 1.5 + 2 * age, faded(kSnow, 0.5 * (1 - age * age)));
  }
}

} // namespace pcat::view::pond
