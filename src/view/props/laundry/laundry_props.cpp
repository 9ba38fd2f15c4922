// The laundry's small props, and the list of them all.
#include "view/props/laundry/laundry_props.hpp"

#include "view/themes/washing.hpp"

namespace pcat::view {
namespace laundry {
namespace {

void drawLine(const PropScene& prop) {
  const Colour air = hazy(prop, prop.scene.palette.sky[1]);
  drawWashingLine(prop.canvas, {{0, 0}, {prop.width, 0}, prop.height * 0.7, prop.seed, air, 0.5},
                  prop.scene.clock);
}

void drawDetergent(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 90);
  const Colour plastic = hazy(prop, dyeOf(chance(prop.seed)));
  canvas.roundedRect({-17, -90, 18, 15}, 3, hazy(prop, kWhite));
  canvas.roundedFrame({-4, -70, 27, 36}, 11, 6, plastic);
  canvas.polygon({{-15, -76}, {-1, -76}, {8, -44}, {-23, -44}}, plastic);
  canvas.roundedRect({-23, -50, 46, 50}, 7, plastic);
  canvas.circle({0, -25}, 16, hazy(prop, kWhite));
  for (const Point at : {Point{-5, -21}, {6, -25}, {-2, -33}})
    canvas.ring(at, 7 + at.y / 8, 1.4, plastic);
}

void drawFlatIron(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 90, 60);
  const Colour enamel = hazy(prop, rgb(0x5cb8c4));
  canvas.roundedFrame({-14, -52, 52, 38}, 13, 8, darker(enamel, 0.1));
  canvas.polygon({{-44, -5}, {-34, -19}, {-16, -29}, {38, -29}, {42, -5}}, enamel);
  canvas.line({-43, -3}, {41, -3}, 6, hazy(prop, kWhite));
  canvas.circle({10, -18}, 6, hazy(prop, kCream));
  canvas.line({10, -18}, {13, -21}, 1.6, hazy(prop, kCoral));
  for (int puff = 0; puff < 3; ++puff) {
    const double rise = cycle(prop.scene.clock / 3 + puff / 3.0);
    canvas.circle({-36 - 8 * rise, -24 - 34 * rise}, 3 + 6 * rise, faded(kWhite, 0.5 * (1 - rise)));
  }
}

void drawRubberDuck(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 50, 50);
  const Canvas::Local rocking(canvas, {}, {1, 1}, 0.05 * wave(prop.scene.clock, 2.6));
  const Colour rubber = hazy(prop, rgb(0xffd022));
  canvas.polygon({{12, -22}, {25, -29}, {21, -11}}, rubber);
  canvas.ellipse({2, -13}, {21, 13}, rubber);
  canvas.ellipse({-20, -32}, {6.5, 3}, hazy(prop, rgb(0xff7a2f)), 0.15);
  canvas.circle({-8, -34}, 11.5, rubber);
  canvas.circle({-12, -37}, 1.8, hazy(prop, kInk));
  canvas.ellipse({6, -14}, {10, 5.5}, darker(rubber, 0.08), -0.25);
}

void drawCottonReel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 40, 50);
  const Colour thread = hazy(prop, dyeOf(chance(prop.seed)));
  canvas.rect({-14, -45, 28, 40}, thread);
  for (int turn = 0; turn < 6; ++turn)
    canvas.stroke({{-14, -39.0 + 6 * turn}, {14, -41.0 + 6 * turn}}, 0.8, lighter(thread, 0.25));
  for (const double top : {-50.0, -6.0})
    canvas.roundedRect({-19, top, 38, 6}, 2.5, hazy(prop, rgb(0xe0a868)));
}

/// Its symbols are a tub, a dryer and a paw.
void drawCareLabel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 64, 32);
  const Colour ink = rgb(0x6a4494);
  canvas.roundedRect({-28, -26, 56, 21}, 2, rgb(0xd9b9cf));
  canvas.stroke({{-24, -21}, {-22, -10}, {-12, -10}, {-10, -21}}, 1.2, ink);
  canvas.curve({-23, -17}, {-17, -13}, {-11, -17}, 1, 1, ink);
  canvas.roundedFrame({-6, -21.5, 12, 12}, 1, 1.2, ink);
  canvas.ring({0, -15.5}, 3.2, 1.1, ink);
  canvas.ellipse({17, -13}, {4, 3}, ink);
  for (const double x : {-4.2, 0.0, 4.2})
    canvas.circle({17 + x, -19.4 + std::abs(x) / 3}, 1.6, ink);
}

void drawSewnButton(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 32, 32);
  const Canvas::Local turned(canvas, {0, -16}, {1, 1}, chance(prop.seed));
  const Colour horn = darker(dyeOf(chance(prop.seed, 1)), 0.35);
  canvas.circle({}, 12, horn);
  canvas.ring({}, 9, 1.2, darker(horn, 0.2));
  canvas.line({-3, -3}, {3, 3}, 1.8, lighter(horn, 0.45));
  canvas.line({3, -3}, {-3, 3}, 1.8, lighter(horn, 0.45));
}

void drawSuds(const PropScene& prop) {
  drawSudsHeap(prop.canvas, {0, 0, prop.width, prop.height}, prop.seed, kWhite, rgb(0xd5e4f7));
}

} // namespace
} // namespace laundry

std::vector<PropArt> laundryProps() {
  using namespace laundry;
  return {{"laundry-basket", PropLayer::behind, drawBasket},
          {"jumper", PropLayer::behind, drawJumper},
          {"tap", PropLayer::behind, drawTap},
          {"mangle", PropLayer::behind, drawMangle},
          {"odd-socks", PropLayer::behind, drawOddSocks},
          {"dryer-drum", PropLayer::behind, drawDryerDrum},
          {"soap-dish", PropLayer::behind, drawSoapDish},
          {"egg-timer", PropLayer::behind, drawEggTimer},
          {"pincushion", PropLayer::behind, drawPincushion},
          {"washing-line", PropLayer::behind, drawLine},
          {"detergent", PropLayer::behind, drawDetergent},
          {"flat-iron", PropLayer::behind, drawFlatIron},
          {"rubber-duck", PropLayer::behind, drawRubberDuck},
          {"cotton-reel", PropLayer::behind, drawCottonReel},
          {"clothes-rail", PropLayer::behind, drawClothesRail},
          {"peg-cords", PropLayer::behind, drawPegCords},
          {"airer", PropLayer::behind, drawAirer},
          {"bed-sheet", PropLayer::behind, drawBedSheet},
          {"sock-carousel", PropLayer::behind, drawSockCarousel},
          {"tape-measure", PropLayer::behind, drawTapeMeasure},
          {"hanging-lamp", PropLayer::behind, drawHangingLamp},
          {"shower-head", PropLayer::behind, drawShowerHead},
          {"bubbles", PropLayer::behind, drawBubbles},
          {"ironing-board", PropLayer::behind, drawIroningBoard},
          {"washboard", PropLayer::behind, drawWashboard},
          {"wash-tub", PropLayer::behind, drawWashTub},
          {"mop-and-bucket", PropLayer::behind, drawMopAndBucket},
          {"powder-box", PropLayer::behind, drawPowderBox},
          {"scrubbing-brush", PropLayer::behind, drawScrubbingBrush},
          {"scissors", PropLayer::behind, drawScissors},
          {"thimble", PropLayer::behind, drawThimble},
          {"toy-boat", PropLayer::behind, drawToyBoat},
          {"programme-dial", PropLayer::behind, drawProgrammeDial},
          {"warm-vent", PropLayer::behind, drawWarmVent},
          {"tumbling-load", PropLayer::behind, drawTumblingLoad},
          {"water-pipe", PropLayer::behind, drawWaterPipe},
          {"drawer-front", PropLayer::onGround, drawDrawerFront},
          {"patch", PropLayer::onGround, drawPatch},
          {"control-panel", PropLayer::onGround, drawControlPanel},
          {"care-label", PropLayer::onGround, drawCareLabel},
          {"sewn-button", PropLayer::onGround, drawSewnButton},
          {"suds", PropLayer::inFront, drawSuds}};
}

} // namespace pcat::view
