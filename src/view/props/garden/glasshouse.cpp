// What grows under glass, and the ironwork over it.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

/// A row of iron arches on thin columns.
void drawArcade(const PropScene& prop) {
  constexpr Colour kIron = rgb(0xb9dfe0);
  constexpr double kBay = 128;
  constexpr double kRise = 60;
  Canvas& canvas = prop.canvas;
  const double half = prop.width / std::max(1.0, std::floor(prop.width / kBay)) / 2;
  inRow(prop, kBay, [&](int, double x) {
    for (const double side : {-1.0, 1.0}) {
      const double column = x + side * half;
      canvas.rect({column - 1.2, 0, 2.4, prop.height}, kIron);
      canvas.curve({column, kRise}, {column, 6}, {x, 2}, 2.4, 2.4, kIron);
      canvas.ring({column - side * 9, 9}, 7, 1.4, kIron);
    }
  });
}

/// Clumps of broad leaves, in a blue-green that keeps them behind the cacti.
void drawJungle(const PropScene& prop) {
  inRow(prop, 64, [&](int clump, double x) {
    const Point root{x, prop.height + 6};
    const Colour colour = mix(rgb(0x4f9f98), rgb(0x6dbba0), chance(prop.seed, clump));
    for (const int leaf : {-2, 2, -1, 1, 0}) {
      const double angle = -kPi / 2 + 0.4 * leaf + 0.03 * breeze(prop, clump + leaf);
      const double size = prop.height * (0.6 + 0.4 * chance(prop.seed, clump, leaf + 2));
      const Point way = toward(angle);
      drawOvalLeaf(prop.canvas, root + way * (size * 0.25), angle, size * 0.75,
                   darker(colour, 0.06 * std::abs(leaf)));
      prop.canvas.stroke({root, root + way * (size * 0.9)}, 1, lighter(colour, 0.2));
    }
  });
}

/// A vine from the roof, with one great flower that opens at night.
void drawMoonflower(const PropScene& prop) {
  constexpr std::array kPetals{rgb(0xd9a9dc), rgb(0xf1d3ee), rgb(0xfff4f4)};
  Canvas& canvas = prop.canvas;
  const double radius = prop.width / 2;
  const Point heart{radius + 2 * breeze(prop), prop.height - radius};
  canvas.curve({radius - 10, 0}, {radius + 18, heart.y / 2}, heart, 4, 3, kDarkLeaf);
  for (const double angle : {-2.3, -0.6, 1.4})
    drawOvalLeaf(canvas, heart, angle, radius * 1.3, kDarkLeaf);
  const auto lit = prop.scene.lit();
  canvas.glow(heart, radius * 1.5, faded(kPetals[1], 0.3));
  for (int layer = 0; layer < 3; ++layer)
    for (int petal = 0; petal < 7; ++petal)
      drawOvalLeaf(canvas, heart, kTurn * (petal + layer / 2.0) / 7, radius * (1 - 0.25 * layer),
                   kPetals[layer]);
  canvas.circle(heart, radius / 7, rgb(0xf3cd68));
}

/// The ribbed skin of a cactus. It goes over a column of ground.
void drawCactusSkin(const PropScene& prop) {
  constexpr Colour kSkin = rgb(0x2f8a4c);
  prop.canvas.rect({0, 0, prop.width, prop.height}, darker(kSkin, 0.4));
  inRow(prop, 5, [&](int, double x) {
    prop.canvas.line({x, 3}, {x, prop.height - 2}, 3.4, kSkin);
  });
  for (int bud = 0; 20 * bud + 16 < prop.height; ++bud)
    prop.canvas.circle({3 + (prop.width - 6) * chance(prop.seed, bud), 8 + 20.0 * bud}, 2, kPetal);
}

} // namespace

std::vector<PropArt> glasshouseProps() {
  return {{"iron-arcade", PropLayer::behind, drawArcade},
          {"jungle-leaves", PropLayer::behind, drawJungle},
          {"moonflower", PropLayer::behind, drawMoonflower},
          {"cactus-skin", PropLayer::onGround, drawCactusSkin}};
}

} // namespace pcat::view::garden
