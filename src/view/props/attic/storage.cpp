// Boxes, shelves and dust sheets, and what lives among them.
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

/// What is set into the ground is as deep in colour as the ground is.
constexpr Colour kRecess = rgb(0x2c1c2a);
constexpr Colour kShelf = rgb(0x6b4238);

void drawCarton(Canvas& canvas, const Rect& box, double luck) {
  const Colour card = mix(dusty(0xb07a48), dusty(0xd8a468), luck);
  canvas.rect(box, darker(card, 0.08));
  canvas.rect(box.grown(-0.8), card);
  canvas.rect({box.centre().x - 3, box.top, 6, box.height * 0.35}, lighter(card, 0.14));
  if (luck < 0.5) { // This way up.
    const Point tip{box.left + 9, box.bottom() - 15};
    canvas.triangle(tip, tip + Point{4, 5}, tip + Point{-4, 5}, kDyes[0]);
    canvas.rect({tip.x - 1.2, tip.y + 5, 2.4, 6}, kDyes[0]);
  }
}

/// A heap that fills the foot of its box, and narrows to the top.
void drawBoxPile(const PropScene& prop) {
  constexpr Point kCarton{40, 28};
  const int across = static_cast<int>(prop.width / kCarton.x);
  for (int tier = 0; tier < across && (tier + 1) * kCarton.y <= prop.height; ++tier)
    for (int box = 0; box < across - tier; ++box) {
      const double luck = chance(prop.seed, tier, box);
      drawCarton(prop.canvas,
                 {(box + tier / 2.0) * kCarton.x + 4 * luck, prop.height - (tier + 1) * kCarton.y,
                  kCarton.x - 3, kCarton.y},
                 cycle(luck * 17));
    }
}

/// A crate that swings from a pulley at the top of the box.
void drawHoist(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Canvas::Local swing(canvas, {prop.width / 2, 8}, {1, 1}, 0.05 * wave(prop.scene.clock, 4));
  const double crate = prop.height - 56;
  canvas.rect({-0.8, 0, 1.6, crate - 20}, kLinen);
  canvas.circle({}, 10, kZinc);
  canvas.circle({}, 3, kWalnut);
  // The back of a rocking chair sticks out.
  for (const double x : {-20.0, -13.0, -6.0})
    canvas.line({x - 5, crate - 16}, {x, crate}, 2.4, kWalnut);
  canvas.line({-27, crate - 15}, {-9, crate - 19}, 4, kWalnut);
  canvas.stroke({{-30, crate}, {0, crate - 22}, {30, crate}}, 1.6, kLinen);
  canvas.rect({-32, crate, 64, 44}, kOak);
  canvas.rect({-27, crate + 5, 54, 34}, lighter(kOak, 0.1));
  canvas.stroke({{-28, crate + 38}, {28, crate + 6}}, 5, kOak);
}

void drawBooks(const PropScene& prop) {
  constexpr double kShelfHeight = 16;
  Canvas& canvas = prop.canvas;
  canvas.rect({1, 0, prop.width - 2, prop.height}, kShelf);
  for (int shelf = 0; shelf * kShelfHeight < prop.height; ++shelf) {
    const double floor = (shelf + 1) * kShelfHeight - 1.5;
    canvas.rect({3, floor - 13, prop.width - 6, 13}, kRecess);
    for (int book = 0; 9 + book * 4.4 < prop.width; ++book) {
      const double luck = chance(prop.seed, shelf, book);
      if (luck > 0.15)
        canvas.rect({4 + book * 4.4, floor - 7 - 5 * luck, 3.8, 7 + 5 * luck},
                    mix(dyeOf(prop, shelf * 97 + book), kRecess, 0.42));
    }
  }
}

void drawDrawers(const PropScene& prop) {
  constexpr Point kDrawer{32, 16};
  for (int row = 0; row * kDrawer.y < prop.height; ++row)
    for (int column = 0; (column + 1) * kDrawer.x <= prop.width; ++column) {
      const Rect front{column * kDrawer.x + 1, row * kDrawer.y + 1, kDrawer.x - 2, kDrawer.y - 2};
      prop.canvas.rect(front, kRecess);
      prop.canvas.rect(front.grown(-1), kShelf);
      prop.canvas.rect({front.centre().x - 4, front.centre().y - 1, 8, 2.2}, darker(kBrass, 0.2));
    }
}

/// A mouse asleep in a matchbox, by a candle.
void drawMouseHome(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 32);
  const Colour fur = rgb(0xa397a3);
  canvas.roundedRect({-28, -28, 56, 26}, 11, kRecess);
  canvas.rect({-28, -14, 56, 12}, kRecess);
  canvas.glow({16, -14}, 16, faded(prop.scene.palette.light, 0.4));
  canvas.rect({14.5, -11, 3, 9}, kLinen);
  canvas.ellipse({16, -13.5}, {1.2, 2.2}, kGold);
  canvas.circle({-17, -16}, 3.2, fur);
  canvas.ellipse({-14, -11.5}, {5, 3.4}, fur);
  canvas.rect({-15, -12.5, 2.4, 0.7}, kRecess);
  canvas.ellipse({-3, -9}, {8.5, 4.4 + 0.5 * wave(prop.scene.clock, 2.6)}, kDyes[0]);
  canvas.rect({-22, -9, 29, 7}, darker(kBrass, 0.25));
}

/// It hangs from the top of its box, and can hide a nook.
void drawDustSheet(const PropScene& prop) {
  constexpr int kFolds = 6;
  const double fold = prop.width / kFolds;
  const auto hem = [&](int edge) {
    return Point{edge * fold + 1.5 * wave(prop.scene.clock, 3, edge * 0.13),
                 prop.height - 3.0 * (edge % 2)};
  };
  for (int edge = 0; edge < kFolds; ++edge)
    prop.canvas.quad({edge * fold, 0}, {(edge + 1) * fold, 0}, hem(edge + 1), hem(edge),
                     darker(kLinen, 0.09 * (edge % 2)));
  prop.canvas.line({-2, 1}, {prop.width + 2, 1}, 2.4, kOak);
}

/// Threads that fan out from `hub` between two angles, and sag between each other.
void drawThreads(Canvas& canvas, Point hub, double radius, double sweep, int gaps) {
  const Colour silk = faded(kCream, 0.3);
  constexpr int kRings = 5;
  for (int spoke = 0; spoke < gaps; ++spoke) {
    const double from = sweep * spoke / gaps;
    const double to = sweep * (spoke + 1) / gaps;
    canvas.stroke({hub, hub + toward(to) * radius}, 0.8, silk);
    for (int ring = 1; ring <= kRings; ++ring) {
      const double reach = radius * ring / (kRings + 0.7);
      canvas.stroke({hub + toward(from) * reach, hub + toward((from + to) / 2) * reach * 0.9,
                     hub + toward(to) * reach},
                    0.6, silk);
    }
  }
}

void drawCobweb(const PropScene& prop) { drawThreads(prop.canvas, {}, prop.height, kPi / 2, 3); }

/// A whole web, whose spider sits in the middle and knits.
void drawGreatWeb(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point hub{prop.width / 2, prop.height / 2};
  {
    const auto lit = prop.scene.lit();
    drawThreads(canvas, hub, prop.height * 0.6, kTurn, 10);
  }
  const Canvas::Local local(canvas, hub, prop.height / 150);
  const Colour fuzz = kDyes[4];
  for (const double side : {-1.0, 1.0}) {
    for (const double y : {-14.0, -5.0, 4.0})
      canvas.stroke({{0, y / 2}, {19 * side, y - 7}, {27 * side, y + 4}}, 2, fuzz);
    const double click = 2 * side * wave(prop.scene.clock, 0.7);
    canvas.stroke({{16 * side, 12 + click}, {-5 * side, 21}}, 1, kLinen);
  }
  for (int stripe = 0; stripe < 6; ++stripe)
    canvas.rect({-6, 20 + 5.0 * stripe, 12, 5}, kDyes[stripe % 3]);
  canvas.ellipse({0, -2}, {14, 15}, fuzz);
  for (const double x : {-5.0, 5.0}) {
    canvas.circle({x, 2}, 4.2, kLinen);
    canvas.circle({x, 3.4}, 1.6, kWalnut);
  }
}

} // namespace

std::vector<PropArt> storage() {
  return {{"box-pile", PropLayer::behind, drawBoxPile},
          {"crate-hoist", PropLayer::behind, drawHoist},
          {"bookshelves", PropLayer::onGround, drawBooks},
          {"drawers", PropLayer::onGround, drawDrawers},
          {"mouse-home", PropLayer::onGround, drawMouseHome},
          {"dust-sheet", PropLayer::inFront, drawDustSheet},
          {"attic-cobweb", PropLayer::behind, drawCobweb},
          {"great-web", PropLayer::behind, drawGreatWeb}};
}

} // namespace pcat::view::attic
