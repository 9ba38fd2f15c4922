// Trees, and what hangs in them.
#include "view/props/garden/garden_props.hpp"

namespace pcat::view::garden {
namespace {

void drawAppleTree(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 144);
  canvas.curve({0, 16}, {6, -36}, {-4, -80}, 17, 8, kTimber);
  canvas.curve({2, -38}, {22, -52}, {30, -80}, 7, 4, kTimber);
  const Canvas::Local crown(canvas, {breeze(prop), -96});
  for (const Point clump : {Point{-42, 10}, {42, 8}, {0, 6}})
    canvas.ellipse(clump, {30, 25}, kDarkLeaf);
  for (const Point clump : {Point{-34, -6}, {32, -10}, {-2, -18}})
    canvas.ellipse(clump, {32, 27}, kLeaf);
  canvas.ellipse({12, -27}, {22, 14}, mix(kLeaf, kLightLeaf, 0.6), 0.3);
  for (int apple = 0; apple < 11; ++apple) {
    const Point at{-55 + 11.0 * apple, 22 - 46 * chance(prop.seed, apple)};
    canvas.circle(at, 3.2, rgb(0xe2766c));
    canvas.rect({at.x - 0.4, at.y - 5, 0.8, 2.4}, kDarkTimber);
  }
}

void drawWillow(const PropScene& prop) {
  constexpr Colour kFrond = rgb(0x8fc487);
  Canvas& canvas = prop.canvas;
  const double middle = prop.width / 2;
  const Point fork{middle, prop.height * 0.2};
  canvas.curve({middle - 8, prop.height + 8}, {middle + 16, prop.height * 0.6}, fork, 26, 10,
               kTimber);
  canvas.ellipse(fork, {middle * 0.74, fork.y * 0.9}, darker(kFrond, 0.1));
  inRow(prop, 13, [&](int number, double x) {
    const double out = std::abs(x - middle) / middle;
    const double length = 0.45 + 0.25 * out + 0.2 * chance(prop.seed, number);
    const Point root{mix(middle, x, 0.4), 8 + 14 * out};
    canvas.curve(root, {x + (x - middle) * 0.1, 20 * out - 10},
                 {x + 4 * breeze(prop, number), prop.height * length}, 13, 2,
                 mix(kFrond, kDarkLeaf, 0.5 * chance(prop.seed, number, 1)));
  });
}

void drawPalm(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double reach = prop.width / 2;
  const Point crown{reach, reach * 0.7};
  canvas.curve({reach - 14, prop.height}, {reach + 12, prop.height * 0.6}, crown, 12, 6,
               lighter(kTimber, 0.2));
  for (int frond = 0; frond < 8; ++frond) {
    const Point way = toward(-kPi - 0.35 + 0.55 * frond + 0.03 * breeze(prop, frond));
    const Point tip = crown + way * reach + Point{0, reach * 0.35};
    canvas.curve(crown, crown + way * (reach * 0.7) - Point{0, reach * 0.2}, tip, reach / 5, 1,
                 frond % 2 == 0 ? kLeaf : mix(kLeaf, kLightLeaf, 0.6));
  }
  for (const double side : {-1.0, 1.0})
    canvas.circle(crown + Point{side * 4, 7}, 4.4, kTimber);
}

/// A mass of leaves in three shades, each smaller and higher than the one before.
void drawFoliage(const PropScene& prop) {
  constexpr std::array kShades{rgb(0x66ad74), rgb(0x7abd78), rgb(0x93cc80)};
  const Point half{prop.width / 2, prop.height / 2};
  for (int shade = 0; shade < 3; ++shade) {
    const Point radii = half * (0.8 - 0.2 * shade);
    const Point centre = half + Point{half.x * 0.06, -half.y * 0.17} * shade;
    prop.canvas.setSmoothing(false); // The lobes cover its edge.
    prop.canvas.ellipse(centre, radii, kShades[shade]);
    prop.canvas.setSmoothing(true);
    const int lobes = 15 - 3 * shade;
    for (int lobe = 0; lobe < lobes; ++lobe) {
      const Point way = toward(kTurn * lobe / lobes + shade);
      const Point at = centre + Point{way.x * radii.x + breeze(prop, lobe), way.y * radii.y};
      const double size = half.x * (0.15 + 0.06 * chance(prop.seed, shade, lobe));
      prop.canvas.ellipse(at, {size, size * 0.72}, kShades[shade]);
      drawOvalLeaf(prop.canvas, at + way * (size * 0.65), lobe, 11, kShades[shade]);
    }
  }
}

/// A thin branch, from the bottom left to the top right.
void drawBough(const PropScene& prop) {
  constexpr Colour kShadedBark = rgb(0x77875a);
  const Point root{0, prop.height};
  const Point bend{prop.width * 0.5, prop.height * 0.75};
  const Point tip{prop.width, 6};
  prop.canvas.curve(root, bend, tip, 12, 3, kShadedBark);
  for (const double share : {0.35, 0.65}) {
    const Point fork = mix(mix(root, bend, share), mix(bend, tip, share), share);
    const Point end = fork + Point{10, -prop.height * 0.5};
    prop.canvas.curve(fork, fork + Point{12, -8}, end, 5, 1.4, kShadedBark);
    for (const double angle : {-2.6, -1.6, -0.5})
      drawOvalLeaf(prop.canvas, end, angle + 0.1 * breeze(prop), 13, kLightLeaf);
  }
}

void drawAcorns(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, 0}, {1, 1}, 0.1 * breeze(prop));
  for (const double angle : {0.4, 2.7})
    drawOvalLeaf(canvas, {}, angle, 16, kDarkLeaf);
  for (const Point cup : {Point{-4, 13}, {5, 17}}) {
    canvas.stroke({{0, -4}, cup}, 0.9, kDarkTimber);
    canvas.ellipse(cup + Point{0, 4}, {3, 4.4}, rgb(0xc9a868));
    canvas.ellipse(cup + Point{0, 0.6}, {3.8, 2.4}, kDarkTimber);
  }
}

void drawTyreSwing(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local local(canvas, {prop.width / 2, -8}, {1, 1}, 0.06 * breeze(prop));
  canvas.ring({0, prop.height - 10}, 13, 9, rgb(0x6b7482));
  canvas.ring({0, prop.height - 10}, 13, 1, rgb(0x828c99));
  canvas.stroke({{0, 0}, {0, prop.height - 18}}, 2, rgb(0xe3c99a));
}

void drawBirdHouse(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standUp(prop, 48);
  canvas.stroke({{0, -52}, {0, -30}}, 0.9, kDarkTimber);
  canvas.polygon({{0, -33}, {11, -22}, {8, -4}, {-8, -4}, {-11, -22}}, rgb(0x9cc7de));
  canvas.stroke({{-14, -20}, {0, -34}, {14, -20}}, 3, kTerracotta);
  canvas.circle({0, -18}, 3.8, kDarkTimber);
}

void drawBunting(const PropScene& prop) {
  constexpr std::array kColours{kPetal, rgb(0xfbe08a), rgb(0x9cc7de)};
  const auto cord = [&](double x) { return Point{x, 48 * x / prop.width * (1 - x / prop.width)}; };
  prop.canvas.curve({0, 0}, {prop.width / 2, 24}, {prop.width, 0}, 0.8, 0.8, kPaint);
  inRow(prop, 13, [&](int number, double x) {
    const Point left = cord(x - 4);
    const Point right = cord(x + 4);
    const Point fall{breeze(prop, number), 8};
    prop.canvas.polygon({left, right, right + fall, left + fall}, kColours[number % 3]);
  });
}

} // namespace

std::vector<PropArt> treeProps() {
  return {{"apple-tree", PropLayer::behind, drawAppleTree},
          {"weeping-willow", PropLayer::behind, drawWillow},
          {"hothouse-palm", PropLayer::behind, drawPalm},
          {"oak-foliage", PropLayer::behind, drawFoliage},
          {"oak-bough", PropLayer::behind, drawBough},
          {"acorns", PropLayer::behind, drawAcorns},
          {"tyre-swing", PropLayer::behind, drawTyreSwing},
          {"bird-house", PropLayer::behind, drawBirdHouse},
          {"garden-bunting", PropLayer::behind, drawBunting}};
}

} // namespace pcat::view::garden
