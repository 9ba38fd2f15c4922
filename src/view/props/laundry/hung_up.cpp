// What hangs in the laundry, and what it hangs from. Most of these fill a box of any width.
#include "view/props/laundry/laundry_props.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view::laundry {
namespace {

constexpr Colour kBeech = rgb(0xc98d4b);
constexpr Colour kCord = rgb(0x7a6a9c);

/// A garment on a hanger whose hook is at the origin.
void drawOnHanger(const PropScene& prop, int number) {
  Canvas& canvas = prop.canvas;
  const Colour cloth = hazy(prop, dyeOf(chance(prop.seed, number)));
  const Colour trim = hazy(prop, kWhite);
  const bool isDress = number % 2 == 0;
  canvas.stroke({{0, -1}, {0, 6}}, 1, hazy(prop, kCord));
  canvas.stroke({{-9, 9}, {0, 5}, {9, 9}}, 1.6, hazy(prop, kBeech));
  canvas.polygon({{-4, 7}, {4, 7}, {10, 9}, {9, 38}, {-9, 38}, {-10, 9}}, cloth);
  for (const double side : {-1.0, 1.0}) {
    canvas.stroke({{9 * side, 10}, {14 * side, isDress ? 17.0 : 34.0}}, 5, darker(cloth, 0.06));
    canvas.polygon({{0, 10}, {4 * side, 6.5}, {5 * side, 13}}, trim);
  }
  if (isDress) {
    canvas.polygon({{-9, 24}, {9, 24}, {16, 50}, {-16, 50}}, cloth);
    canvas.rect({-9.5, 23, 19, 2.4}, trim);
    return;
  }
  for (const double y : {16.0, 23.0, 30.0})
    canvas.rect({-0.7, y, 1.4, 1.4}, trim);
}

} // namespace

void drawClothesRail(const PropScene& prop) {
  const double scale = prop.height / 52;
  const int count = std::max(1, static_cast<int>(prop.width / (34 * scale)));
  prop.canvas.rect({0, 0, prop.width, 2}, hazy(prop, kCord));
  for (int number = 0; number < count; ++number) {
    const Canvas::Local hung(prop.canvas, {prop.width * (number + 0.5) / count, 1}, {scale, scale},
                             0.025 * wave(prop.scene.clock, 5, chance(number)));
    drawOnHanger(prop, number);
  }
}

/// Two cords with a peg on each, for a sheet, or for ground that would otherwise float.
void drawPegCords(const PropScene& prop) {
  for (const double x : {10.0, prop.width - 10}) {
    prop.canvas.rect({x - 0.7, 0, 1.4, prop.height}, hazy(prop, kCord));
    for (const double side : {-1.0, 1.0})
      prop.canvas.stroke({{x + 3 * side, prop.height - 20}, {x + 1.2 * side, prop.height + 6}}, 3,
                         hazy(prop, kBeech));
    prop.canvas.circle({x, prop.height - 9}, 2, hazy(prop, kCord));
  }
}

/// The folding legs of a clothes horse, for a plank or a shelf to stand on.
void drawAirer(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour wood = hazy(prop, rgb(0xdcae78));
  const double left = 6;
  const double right = prop.width - 6;
  const int folds = std::max(1, static_cast<int>(prop.height / 80));
  const double fold = prop.height / folds;
  for (int number = 0; number < folds; ++number) {
    const double top = number * fold;
    canvas.stroke({{left, top}, {right, top + fold}}, 3, darker(wood, 0.08));
    canvas.stroke({{right, top}, {left, top + fold}}, 3, wood);
    const Point pivot{prop.width / 2, top + fold / 2};
    const Canvas::Local hung(canvas, pivot, {1.3, 1.3}, 0.06 * wave(prop.scene.clock, 4, top));
    drawGarment(canvas, chance(prop.seed, number), hazy(prop, dyeOf(chance(number, prop.seed))),
                hazy(prop, kWhite));
  }
}

/// It billows, and is meant to hang under peg cords of the same width.
void drawBedSheet(const PropScene& prop) {
  constexpr int kStripes = 11;
  Canvas& canvas = prop.canvas;
  const Colour dye = hazy(prop, lighter(dyeOf(chance(prop.seed)), 0.3));
  const auto pointAt = [&](int stripe, double down) {
    const double across = static_cast<double>(stripe) / kStripes;
    const double gust = wave(prop.scene.clock, 3, down / 2 - across);
    const double sag = 12 * std::sin(across * kPi);
    return Point{prop.width * across + 9 * down * gust,
                 sag + (prop.height - 12) * down + 6 * down * gust};
  };
  for (int stripe = 0; stripe < kStripes; ++stripe)
    for (const double down : {0.0, 0.25, 0.5, 0.75})
      canvas.quad(pointAt(stripe, down), pointAt(stripe + 1, down),
                  pointAt(stripe + 1, down + 0.25), pointAt(stripe, down + 0.25),
                  stripe % 2 == 0 ? dye : hazy(prop, kWhite));
}

/// A ring of pegs that turns, with no two socks alike. Its cord rises two tiles out of its box.
void drawSockCarousel(const PropScene& prop) {
  constexpr int kSocks = 7;
  Canvas& canvas = prop.canvas;
  const Colour plastic = hazy(prop, rgb(0x4fae9b));
  canvas.rect({prop.width / 2 - 0.7, -32, 1.4, 32 + prop.height / 8}, plastic);
  const auto units = unitsOf(prop, 80, 80);
  const Point hook{0, -70};
  for (int sock = 0; sock < kSocks; ++sock) {
    const Point round = toward(prop.scene.clock * 0.3 + sock * kTurn / kSocks);
    const Point peg{33 * round.x, -48 + 5 * round.y};
    const Point next = toward(prop.scene.clock * 0.3 + (sock + 1) * kTurn / kSocks);
    const Point heel = peg + Point{0, 22 + 12 * chance(sock)};
    const Colour wool = hazy(prop, kDyes[sock % kDyes.size()]);
    canvas.stroke({hook, peg}, 0.4, plastic);
    canvas.stroke({peg, {33 * next.x, -48 + 5 * next.y}}, 1.6, plastic);
    canvas.stroke({peg + Point{0, 3}, heel}, 7, wool);
    canvas.line(heel, heel + Point{6, 3}, 7, wool);
    canvas.circle(heel + Point{6, 3}, 3.5, hazy(prop, kWhite));
    canvas.rect({peg.x - 3.7, peg.y + 3, 7.4, 3}, hazy(prop, kWhite));
    canvas.rect({peg.x - 0.7, peg.y, 1.4, 5}, plastic);
  }
}

void drawTapeMeasure(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour tape = hazy(prop, kGold);
  const Point from{0, 0};
  const Point slack{prop.width / 2, 2 * prop.height - 10};
  const Point to{prop.width, 0};
  canvas.curve(from, slack, to, 9, 9, tape);
  const int marks = static_cast<int>(prop.width / 9);
  for (int mark = 1; mark < marks; ++mark) {
    const double share = static_cast<double>(mark) / marks;
    const Point at = mix(mix(from, slack, share), mix(slack, to, share), share);
    canvas.rect({at.x, at.y - 3, 1, mark % 5 == 0 ? 6.0 : 3.0}, darker(tape, 0.3));
  }
}

/// Its flex is as long as its box leaves room for.
void drawHangingLamp(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double size = prop.width / 2;
  const Point bulb{size, prop.height - size / 3};
  const Colour shade = hazy(prop, rgb(0x5cb8c4));
  canvas.rect({bulb.x - 0.7, 0, 1.4, bulb.y - size / 2}, hazy(prop, kCord));
  {
    const auto lit = prop.scene.lit();
    canvas.glow(bulb, size + 30, faded(rgb(0xffdf9a), 0.5));
    canvas.circle(bulb, size / 4, rgb(0xfff0c4));
  }
  canvas.polygon({bulb + Point{-1, 0} * size, bulb + Point{-0.6, -0.5} * size,
                  bulb + Point{0, -0.7} * size, bulb + Point{0.6, -0.5} * size,
                  bulb + Point{1, 0} * size},
                 shade);
}

void drawShowerHead(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 60, 90);
  const Colour chrome = hazy(prop, rgb(0x9fb4d8));
  canvas.rect({20, -72, 4, 72}, chrome);
  canvas.arc({6, -72}, 16, kPi, kTurn, 4, chrome);
  canvas.polygon({{-13, -73}, {-7, -73}, {5, -62}, {-25, -62}}, chrome);
  canvas.line({-25, -62}, {5, -62}, 2.4, lighter(chrome, 0.25));
  for (int drip = 0; drip < 14; ++drip) {
    const double fall = cycle(prop.scene.clock * 0.8 + chance(drip));
    canvas.rect({-10 + (drip - 6.5) * (2 + fall), -60 + 56 * fall, 0.5, 4},
                faded(kWhite, 0.6 * (1 - fall)));
  }
}

/// They drift up through its box, and fade.
void drawBubbles(const PropScene& prop) {
  for (int bubble = 0; bubble < 5; ++bubble) {
    const double rise = cycle(prop.scene.clock / 11 + chance(prop.seed, bubble));
    drawSoapBubble(prop.canvas, {prop.width * (bubble + 0.5) / 5, prop.height * (1 - rise)},
                   12 + 16 * chance(bubble, prop.seed), 0.4 * std::sin(rise * kPi));
  }
}

} // namespace pcat::view::laundry
