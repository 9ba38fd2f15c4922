// The cat's own corner of the attic. All of it is lit by the fire, so the night does not dim it.
#include "view/canvas/symbols.hpp"
#include "view/props/attic/attic_props.hpp"
#include "view/themes/home.hpp"

namespace pcat::view::attic {
namespace {

constexpr Colour kWood = rgb(0x7a452f);
constexpr Colour kRed = rgb(0xb8483e);
constexpr Colour kGreen = rgb(0x4f7d68);
constexpr Colour kWool = rgb(0xf6dfb8);
constexpr Colour kHoney = rgb(0xe8a84a);
constexpr Colour kIron = rgb(0x3d2c36);
constexpr std::array kBright{kRed, kGreen, kHoney, rgb(0x6a6fa8), kWool};

Colour bright(int number) { return kBright[static_cast<std::size_t>(number) % kBright.size()]; }

/// Wallpaper with paw prints, over panelling.
void drawSnugWall(const PropScene& prop) {
  constexpr double kStripe = 32;
  constexpr double kPanelling = 52;
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const double rail = prop.height - kPanelling;
  const Colour panel = rgb(0xa5643f);
  canvas.gradient({0, 0, prop.width, rail}, rgb(0x63384a), rgb(0xcf8a5c));
  canvas.rect({0, rail, prop.width, kPanelling}, panel);
  for (int stripe = 0; stripe * kStripe < prop.width; ++stripe) {
    const double x = stripe * kStripe;
    canvas.rect({x - 1, 0, 2, rail}, faded(kWool, 0.08));
    for (int print = 0; 44 + print * 48 < rail; ++print)
      drawPaw(canvas, {x + 16, 12.0 + print * 48 + stripe % 2 * 24}, 7, faded(kWool, 0.1));
    canvas.rect({x + 4, rail + 9, kStripe - 8, kPanelling - 18}, darker(panel, 0.08));
  }
  canvas.rect({0, rail - 1, prop.width, 3}, lighter(panel, 0.15));
}

/// An iron stove with a kettle on it. Its pipe goes up to the top of the box.
void drawStove(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double clock = prop.scene.clock;
  const auto lit = prop.scene.lit();
  const Canvas::Local local(canvas, {prop.width / 2, prop.height});
  canvas.glow({0, -30}, 110 + 4 * wave(clock, 1.7), faded(rgb(0xffb85c), 0.55));
  canvas.rect({4, -prop.height, 11, prop.height - 50}, kIron);
  canvas.rect({2.5, -104, 14, 3}, lighter(kIron, 0.12));
  for (const double side : {-1.0, 1.0})
    canvas.line({17 * side, -12}, {22 * side, -2}, 4, kIron);
  canvas.roundedRect({-24, -56, 48, 47}, 9, kIron);
  canvas.line({-25, -56}, {25, -56}, 4, lighter(kIron, 0.12));
  canvas.roundedRect({-16, -46, 32, 28}, 6, rgb(0xb8402c));
  for (int flame = 0; flame < 4; ++flame) {
    const double x = -9 + 6.0 * flame;
    const double tall = 9 - std::abs(x) / 4 + 2 * wave(clock, 0.6, flame * 0.37);
    canvas.ellipse({x, -22 - tall}, {4.6, tall}, rgb(0xff9a3c));
    canvas.ellipse({x, -22 - tall * 0.6}, {2.6, tall * 0.6}, rgb(0xffe9a0));
  }
  canvas.line({-12, -21}, {12, -22}, 4, kWood);
  canvas.arc({-10, -70}, 7, kPi, kTurn, 1.3, kIron);
  canvas.line({-16, -63}, {-24, -70}, 3, kGreen);
  canvas.roundedRect({-19, -71, 18, 13}, 6, kGreen);
  for (int puff = 0; puff < 4; ++puff) {
    const double age = cycle(clock / 3 + puff / 4.0);
    canvas.circle({-26 - 6 * age + 2 * wave(age, 0.6), -74 - 26 * age}, 1.5 + 4 * age,
                  faded(kWool, 0.5 * (1 - age)));
  }
}

/// With a blanket over one arm, under a lamp that was left on.
void drawArmchair(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const auto local = standing(prop, 112);
  canvas.glow({-40, -88}, 76, faded(kHomeLight, 0.55));
  canvas.rect({-41.2, -90, 2.4, 90}, kWood);
  canvas.ellipse({-40, -1}, {10, 3}, kWood);
  canvas.polygon({{-50, -110}, {-30, -110}, {-21, -86}, {-59, -86}}, rgb(0xffe9b0));
  for (int tassel = 0; tassel < 7; ++tassel)
    canvas.circle({-57 + 5.7 * tassel, -85}, 1.6, kRed);
  for (const double x : {-14.0, 34.0})
    canvas.rect({x, -9, 5, 9}, kWood);
  canvas.roundedRect({-14, -72, 53, 56}, 17, kGreen);
  for (const Point button : {Point{2, -58}, {13, -61}, {24, -58}})
    canvas.circle(button, 1.2, darker(kGreen, 0.3));
  canvas.roundedRect({-4, -48, 22, 20}, 6, kHoney);
  drawHeart(canvas, {7, -39}, 9, kRed);
  canvas.roundedRect({-16, -31, 57, 24}, 6, lighter(kGreen, 0.12));
  for (const double x : {-23.0, 34.0})
    canvas.roundedRect({x, -43, 14, 36}, 6.5, darker(kGreen, 0.12));
  for (int stripe = 0; stripe < 6; ++stripe)
    canvas.roundedRect({30, -46 + 5.0 * stripe, 21, 6.5}, 2, stripe % 2 == 0 ? kRed : kWool);
}

void drawWoolBasket(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const auto local = standing(prop, 32);
  canvas.stroke({{-8, -32}, {0, -18}, {10, -31}}, 1, kWool);
  for (int ball = 0; ball < 3; ++ball) {
    const Point at{-9 + 9.0 * ball, -16.0 - 3 * (ball % 2)};
    canvas.circle(at, 6, bright(ball));
    canvas.arc(at + Point{3, 3}, 6, kPi, kPi * 1.5, 0.7, lighter(bright(ball), 0.3));
  }
  canvas.polygon({{-16, -15}, {16, -15}, {12, 0}, {-12, 0}}, darker(kHoney, 0.15));
  for (const double y : {-14.0, -9.0, -4.0})
    canvas.line({y / 4 - 11.5, y}, {11.5 - y / 4, y}, 1.4, kHoney);
  canvas.curve({-14, -16}, {-20, 2}, {-36, -1}, 0.8, 0.8, kRed);
}

/// A saucer of milk, and a fish beside it.
void drawSupper(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const auto local = standing(prop, 16);
  canvas.ellipse({-9, -6}, {7, 1.8}, kWhite);
  canvas.polygon({{-16, -6}, {-2, -6}, {-4, 0}, {-14, 0}}, bright(3));
  drawFish(canvas, {9, -5}, 12, rgb(0xb8ccd4));
  canvas.line({2, -1}, {17, -1}, 2, kWool);
}

/// A shelf with a keepsake from each world.
void drawKeepsakes(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const auto local = standing(prop, 32);
  canvas.rect({-47.5, -22, 1, 12}, kGreen); // A flower from the garden.
  drawStar(canvas, {-47, -23}, 11, kWool, 7);
  canvas.circle({-47, -23}, 2, kHoney);
  canvas.polygon({{-52, -13}, {-42, -13}, {-44, -5}, {-50, -5}}, kRed);
  canvas.ellipse({-31, -16}, {2.8, 10}, kIron, 0.3); // A crow's feather.
  canvas.circle({-16, -14}, 7, rgb(0xa8d0ea));       // The pond, in a snow globe.
  canvas.triangle({-19.5, -9}, {-16, -18}, {-12.5, -9}, kGreen);
  canvas.rect({-21, -9, 10, 4}, kWood);
  canvas.rect({-3, -16, 8, 11}, kRed); // A chimney pot.
  canvas.rect({-4.5, -18, 11, 3}, darker(kRed, 0.2));
  canvas.rect({14, -15, 6, 9}, kGreen); // A reel of thread.
  for (const double y : {-17.0, -7.0})
    canvas.rect({12.5, y, 9, 2}, kHoney);
  canvas.line({32, -4}, {32, 9}, 6, kWool); // An odd sock.
  canvas.line({32, 9}, {37, 11}, 6, kRed);
  canvas.polygon({{41, -5}, {55, -5}, {55, -15}, {41, -9}}, rgb(0xffd469)); // Moon cheese.
  canvas.circle({51, -9}, 1.6, kHoney);
  canvas.line({-56, -3.5}, {58, -3.5}, 3, kWood);
  for (const double x : {-44.0, 46.0})
    canvas.triangle({x - 3, -3}, {x + 3, -3}, {x, 5}, kWood);
}

/// Paper lanterns on a cord between the top corners.
void drawLanterns(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const double sag = prop.height - 8;
  canvas.curve({}, {prop.width / 2, 2 * sag}, {prop.width, 0}, 0.6, 0.6, kIron);
  const int count = static_cast<int>(prop.width / 20);
  for (int lantern = 1; lantern < count; ++lantern) {
    const double share = 1.0 * lantern / count;
    const Point at{prop.width * share, 4 * sag * share * (1 - share) + 3.5};
    canvas.glow(at, 15, faded(kHomeLight, 0.5 + 0.1 * wave(prop.scene.clock, 3, lantern * 0.3)));
    canvas.ellipse(at, {3, 3.6}, mix(bright(lantern), rgb(0xfff0c0), 0.6));
  }
}

/// For a round window, which fills the box but for a tile on each side.
void drawCurtains(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto lit = prop.scene.lit();
  const auto local = standing(prop, 100);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local half(canvas, {}, {side, 1});
    canvas.polygon({{52, -98}, {12, -98}, {24, -72}, {43, -42}, {52, -42}}, kRed);
    canvas.polygon({{52, -42}, {43, -42}, {36, -4}, {54, -4}}, kRed);
    for (const double x : {26.0, 40.0}) {
      canvas.curve({x, -98}, {x + 4, -66}, {38 + x / 4, -42}, 3, 1, darker(kRed, 0.15));
      canvas.curve({38 + x / 4, -42}, {36 + x / 4, -20}, {28 + x / 2, -4}, 1, 2.4,
                   darker(kRed, 0.15));
    }
    canvas.line({42.5, -41}, {52.5, -43}, 3, kHoney);
    canvas.circle({57, -98}, 2.8, kHoney);
  }
  canvas.line({-56, -98}, {56, -98}, 2.4, kWood);
}

/// It lies on the floor, and its fringe hangs over the edge.
void drawRug(const PropScene& prop) {
  const auto lit = prop.scene.lit();
  prop.canvas.roundedRect({0, -1, prop.width, 8}, 2, kRed);
  for (int knot = 0; (knot + 1) * 8 <= prop.width; ++knot) {
    const Point at{4 + knot * 8.0, 3};
    prop.canvas.quad(at - Point{3, 0}, at - Point{0, 2.4}, at + Point{3, 0}, at + Point{0, 2.4},
                     knot % 2 == 0 ? kWool : kHoney);
    prop.canvas.rect({at.x - 0.6, 7, 1.2, 3}, kWool);
  }
}

} // namespace

std::vector<PropArt> snug() {
  return {{"snug-wall", PropLayer::behind, drawSnugWall},
          {"snug-stove", PropLayer::behind, drawStove},
          {"snug-armchair", PropLayer::behind, drawArmchair},
          {"wool-basket", PropLayer::behind, drawWoolBasket},
          {"cat-supper", PropLayer::behind, drawSupper},
          {"keepsakes", PropLayer::behind, drawKeepsakes},
          {"snug-lanterns", PropLayer::behind, drawLanterns},
          {"snug-curtains", PropLayer::behind, drawCurtains},
          {"snug-rug", PropLayer::onGround, drawRug}};
}

} // namespace pcat::view::attic
