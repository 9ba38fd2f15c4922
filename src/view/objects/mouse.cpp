// A white mouse in a glass helmet, which runs on nothing.
#include "view/canvas/motion.hpp"
#include "view/objects/creature.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

constexpr Colour kMouseFur = rgb(0xfff8f0);
constexpr Colour kEarPink = rgb(0xff8fa3);

void drawMouseBody(Canvas& canvas, double clock) {
  const double stride = wave(clock, 0.3);
  const Point tailTip{-12.5, -8 + 2 * wave(clock, 0.9)};
  canvas.curve({-5, -4}, {-11, -1.5}, tailTip, 2, 1.2, kInk);
  canvas.curve({-5, -4}, {-11, -1.5}, tailTip, 1, 0.5, kEarPink);
  canvas.line({-3.5, -2}, {-4 + 2 * stride, 0.6}, 1.5, kEarPink);
  canvas.line({1.5, -2}, {2 - 2 * stride, 0.6}, 1.5, kEarPink);
  canvas.ellipse({-1.5, -4.8}, {5.8, 4.4}, kInk);
  canvas.ellipse({-1.5, -4.8}, {5, 3.6}, kMouseFur);
  canvas.line({-1.6, -8}, {-1, -1.8}, 1.5, kCoral);

  canvas.circle({4, -6}, 5.6, kInk);
  canvas.circle({4, -6}, 4.9, rgb(0x8ccfe6));
  canvas.polygon({{0.6, -5}, {2.2, -7.4}, {4.6, -7}, {8, -4.6}, {4, -2.6}, {1.4, -2.8}}, kMouseFur);
  canvas.circle({2.2, -8}, 2.1, kMouseFur);
  canvas.circle({2.2, -8}, 1.3, kEarPink);
  canvas.circle({7.8, -4.7}, 0.85, kCoral);
  canvas.circle({5, -5.6}, 0.75, kInk);
  canvas.arc({4, -6}, 3.9, -1.25, -0.5, 0.7, kWhite);
}

Vec hubOf(const Actor& mouse) { return mouse.home.centre() + Vec{0, mouse.radius}; }

void drawMouse(const Scene& scene, const Actor& mouse) {
  // It goes to the right on the half of its circle on which it began.
  const Fixed aboveHub = hubOf(mouse).y - scene.moment.boxOf(mouse).centre().y;
  const double facing = sign(aboveHub) == sign(mouse.radius) ? 1 : -1;
  drawCreature(scene, mouse, {facing}, [&](double clock) { drawMouseBody(scene.canvas, clock); });
}

void drawOrbit(const Scene& scene, const Actor& mouse) {
  const auto local = scene.at(hubOf(mouse));
  scene.canvas.ring({}, toPixels(magnitude(mouse.radius)), 0.7, faded(kCream, 0.3));
  scene.canvas.circle({}, 3.2, faded(kCream, 0.45));
}

/// In Tiled it sits at the middle of its circle.
void drawMarker(const Scene& scene, CellPos) {
  const Canvas::Local local(scene.canvas, {9, 12}, 0.66);
  drawMouseBody(scene.canvas, 0);
}

} // namespace

const ObjectArt kMouseArt = ActorArt{
    drawMouse, drawOrbit, drawCreatureCollision, {.drawMarker = drawMarker, .markerOnly = true}};

} // namespace pcat::view
