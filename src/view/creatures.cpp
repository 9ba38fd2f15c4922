// Each creature is drawn facing right, in px from the middle of its box's bottom edge.
#include "view/canvas/motion.hpp"
#include "view/layers.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

void drawVacuum(Canvas& canvas, double clock) {
  const Colour shell = rgb(0xe9edf5);
  for (const double bristle : {0.0, 0.33, 0.66})
    canvas.stroke({{5.5, -1.6}, {5.5 + 3.6 * wave(clock, 0.3, bristle), -0.2}}, 0.5, kGold);
  canvas.stroke({{-3.5, -7}, {-4.3, -10}}, 0.6, kInk);
  canvas.circle({-4.3, -10.2}, 1.1, cycle(clock * 1.5) < 0.5 ? kCoral : darker(kCoral, 0.5));
  canvas.circle({-3.6, -1.5}, 1.5, kInk);
  canvas.circle({3, -1.5}, 1.5, kInk);
  canvas.roundedRect({-7.6, -8.2, 15.2, 7.4}, 3.2, kInk);
  canvas.roundedRect({-6.9, -7.5, 13.8, 6}, 2.6, shell);
  canvas.line({-6, -2.4}, {6, -2.4}, 1.5, kCoral);
  canvas.roundedRect({-0.8, -6.8, 7, 3.2}, 1.5, kInk);
  // It scowls.
  canvas.polygon({{0.6, -6.2}, {2.4, -5.3}, {2.4, -4.3}, {0.6, -4.3}}, rgb(0x6df5ff));
  canvas.polygon({{5.2, -6.2}, {3.4, -5.3}, {3.4, -4.3}, {5.2, -4.3}}, rgb(0x6df5ff));
}

/// `leap` goes from 0 when it sits to 1 in the air.
void drawFrog(Canvas& canvas, double clock, double leap) {
  const Colour skin = rgb(0x58c85a);
  const Colour shade = rgb(0x1f5a40);
  for (const double side : {-1.0, 1.0}) {
    const Canvas::Local mirror(canvas, {}, {side, 1});
    const Point foot = mix(Point{5.6, -0.8}, {3.6, 4.6}, leap);
    canvas.line(mix(Point{5.2, -3.4}, {4, -2}, leap), foot, mix(3.6, 2, leap), shade);
    canvas.line(foot, foot + mix(Point{2, 0}, {1, 1.6}, leap), 1.5, shade);
    canvas.circle({3, -8.6}, 2.8, shade);
  }
  canvas.ellipse({0, -4.5}, {6.4, 4.6}, shade);
  canvas.ellipse({0, -4.6}, {5.7, 3.9}, skin);
  canvas.ellipse({0.3, -2.4}, Point{3.4, 1.6} * (1 + 0.14 * wave(clock, 0.6)), rgb(0xf3f7c0));
  canvas.curve({-3.2, -4.6}, {0.4, -6.2}, {3.8, -4.6}, 0.6, 0.6, shade);
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 3, -8.6}, 2.1, kCream);
    canvas.line({side * 3 - 0.2, -8.4}, {side * 3 + 1, -8.4}, 1.3, kInk);
  }
}

void drawCrow(Canvas& canvas, double clock, Colour feathers) {
  const auto wing = [&](double lag, Colour colour) {
    const Canvas::Local local(canvas, {-0.5, -5.6}, {1, 0.25 + 0.95 * wave(clock, 0.42, lag)});
    canvas.polygon({{3, 0.5},
                    {1.6, -5},
                    {-3.6, -9},
                    {-3.4, -6.6},
                    {-5.4, -6.2},
                    {-4, -4},
                    {-5.2, -3},
                    {-3, 0.5}},
                   colour);
  };
  canvas.glow({0, -5}, 17, faded(kCream, 0.5)); // It is dark, and so are many skies.
  wing(0.07, darker(feathers, 0.4));
  canvas.polygon({{-3, -6}, {-9.6, -7}, {-8.4, -5}, {-9.6, -3}, {-3, -2.8}}, feathers);
  canvas.stroke({{-1, -2}, {-2.6, 0.4}, {-1.2, 0.6}}, 0.6, rgb(0xffa53d));
  canvas.ellipse({-0.4, -4.6}, {5.4, 3.6}, feathers);
  canvas.polygon({{5.6, -7.8}, {10.4, -5.6}, {5.6, -4.6}}, rgb(0xffa53d));
  canvas.circle({3.8, -6.6}, 3.2, feathers);
  canvas.circle({4.5, -7}, 1.4, kWhite);
  canvas.circle({4.9, -6.9}, 0.7, kCoral);
  canvas.stroke({{2.8, -8.9}, {6.2, -7.6}}, 0.9, darker(feathers, 0.6));
  wing(0, lighter(feathers, 0.24));
}

/// A creature that stands still, or only goes up and down, watches the cat.
double facingOf(const Scene& scene, const Actor& actor, const Box& box) {
  if (actor.travel.x == 0)
    return scene.moment.now.cat.centre().x < box.centre().x ? -1 : 1;
  // It turns round during its rest, so it faces where it will soon be.
  const Tick soon = scene.moment.now.tick + kTicksPerSecond / 8;
  const Fixed gone = actor.boxAt(soon, scene.moment.tuning).left - box.left;
  if (gone != 0)
    return sign(gone);
  return box.left == actor.home.left ? sign(actor.travel.x) : -sign(actor.travel.x);
}

/// `number` is its place in `Level::actors`.
void drawCreature(const Scene& scene, const Actor& actor, int number) {
  Canvas& canvas = scene.canvas;
  const Box box = scene.moment.boxOf(actor);
  const double squash = 0.5 * ringing(scene.recent.since(EventKind::stomp, number));
  const double clock = scene.clock + number * 0.37;
  const Seat seat = actor.kind == Tile::vacuum ? seatOf(scene.level, box) : Seat{};

  const auto local = scene.at(Vec{box.centre().x, box.bottom});
  if (scene.options.highContrast)
    canvas.ring({0, -5}, 11, 1, kCoral);
  const Canvas::Local seated(canvas, {0, seat.sink - 7}, {1, 1}, seat.tilt);
  const Canvas::Local posed(canvas, {0, 7},
                            {facingOf(scene, actor, box) * (1 + squash), 1 - squash});
  if (actor.kind == Tile::vacuum)
    drawVacuum(canvas, clock);
  else if (actor.kind == Tile::frog)
    drawFrog(canvas, clock, ramp(toPixels(actor.home.top - box.top), 0, 10));
  else
    drawCrow(canvas, clock, scene.options.highContrast ? kSteel : rgb(0x2f2955));
}

} // namespace

void drawActors(const Scene& scene) {
  const Box view = scene.projection.visible().grown(kTile, kTile);
  for (const int number : scene.actorsInView()) {
    const Actor& actor = scene.level.actors()[number];
    if (!view.overlaps(scene.moment.boxOf(actor)))
      continue;
    if (actor.isLift())
      drawLift(scene, actor);
    else
      drawCreature(scene, actor, number);
  }
}

} // namespace pcat::view
