#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

constexpr std::array kWools{rgb(0xff8a3c), rgb(0x3fc48a), rgb(0xffd23f)};
constexpr Colour kPeg = rgb(0xe0a868);

/// A sock puppet: its cuff is its tail, and its toe is its head. `gape` opens its mouth.
void drawPuppet(Canvas& canvas, double clock, Colour wool, double gape) {
  const Point cuff{-5.5 + 0.6 * wave(clock, 0.9), -11};
  const Point heel{-4.2, -4};
  const Point toe{4.2, -4.4};
  canvas.line(cuff + Point{0, 1}, heel, 7.8, kInk);
  canvas.line(heel, toe, 8.8, kInk);
  canvas.stroke({cuff + Point{0, -2.2}, cuff + Point{0, 1.6}}, 8.4, kInk);
  canvas.line(cuff + Point{0, 1}, heel, 6.2, wool);
  canvas.line(heel, toe, 7.2, wool);
  canvas.stroke({cuff + Point{0, -1.4}, cuff + Point{0, 1}}, 6.8, kCream);
  canvas.stroke({mix(cuff, heel, 0.4), mix(cuff, heel, 0.56)}, 6.2, kCream);
  canvas.circle(heel + Point{-1, 1.1}, 2.1, kCoral);
  canvas.polygon({{2.2, -3}, {8, -3.8 - gape}, {7.4, -2.6 + gape}}, kInk);
  for (const double x : {1.2, 5.0}) {
    canvas.circle({x, -8.4}, 2.5, kInk);
    canvas.circle({x, -8.4}, 1.9, kWhite);
    canvas.circle({x + 0.6, -8.3}, 0.95, kInk);
  }
}

/// It crouches before a leap, so that the leap can be seen coming, and then noses along its arc.
void drawSock(const Scene& scene, const Actor& actor) {
  const World& world = scene.moment.now;
  const auto cornerIn = [&](Tick ticks) {
    return actor.boxAt(world, world.tick + ticks, scene.moment.tuning).corner();
  };
  const Point step = toPoint(actor.frame.convert(cornerIn(1) - cornerIn(0)));
  const bool leaping = step != Point{};
  const bool crouching = !leaping && cornerIn(kTicksPerSecond / 4) != cornerIn(0);
  const Colour wool =
      kWools[static_cast<std::size_t>(cellPosOf(actor.home.centre()).column) % kWools.size()];
  drawCreature(scene, actor, {facingOf(scene, actor)}, [&](double clock) {
    const Canvas::Local squashed(scene.canvas, {}, crouching ? Point{1.15, 0.72} : Point{1, 1});
    const Canvas::Local pitched(scene.canvas, {0, -5}, {1, 1}, 0.6 * std::tanh(step.y));
    const Canvas::Local fromFeet(scene.canvas, {0, 5});
    drawPuppet(scene.canvas, clock, wool, leaping ? 1.4 : 0);
  });
}

/// A row of stitches along its arc, and a peg at each end that has no floor.
void drawArcAndPegs(const Scene& scene, const Actor& actor) {
  Canvas& canvas = scene.canvas;
  const auto local = scene.atFeet(actor.home, actor.frame);
  const double across = toPixels(actor.travel.x);
  const double peak =
      toPixels(actor.range.bottom - actor.range.top - actor.home.bottom + actor.home.top);
  const Colour thread = faded(scene.night() || scene.options.highContrast ? kWhite : kInk, 0.3);
  const int stitches = static_cast<int>((std::abs(across) + 2 * peak) / 9);
  for (int stitch = 1; stitch < stitches; ++stitch) {
    const double along = 1.0 * stitch / stitches;
    canvas.rect({across * along - 0.6, -6 - 4 * peak * along * (1 - along), 1.2, 1.2}, thread);
  }
  for (const double x : {0.0, across}) { // Ground is drawn later, and covers a peg that is in it.
    for (const double side : {-1.0, 1.0})
      canvas.line({x + 0.7 * side, 1}, {x + 2 * side, 10}, 1.8, kPeg);
    canvas.circle({x, 4.5}, 1.2, darker(kSteel, 0.4));
  }
}

} // namespace

const ObjectArt kSockArt =
    ActorArt{drawSock, drawArcAndPegs, drawCreatureCollision, {.scale = 0.85}};

} // namespace pcat::view
