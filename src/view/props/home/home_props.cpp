#include "view/props/prop_art.hpp"
#include "view/themes/home.hpp"

namespace pcat::view {
namespace {

void drawBedCushion(const PropScene& prop) {
  const auto lit = prop.scene.lit();
  prop.canvas.glow({prop.width / 2, 0}, prop.width * 1.3, faded(kHomeLight, 0.4));
  drawCushion(prop.canvas, {prop.width / 2, prop.height + 2}, prop.width * 1.14);
}

/// From inside, with the moon in it.
void drawAtticWindow(const PropScene& prop) {
  const double radius = std::min(prop.width, prop.height) / 2;
  const Canvas::Local local(prop.canvas, {prop.width / 2, prop.height / 2}, radius);
  {
    const auto lit = prop.scene.lit();
    prop.canvas.circle({}, 0.92, rgb(0x232650));
    prop.canvas.glow({0.3, -0.32}, 0.55, faded(kCream, 0.5));
    prop.canvas.circle({0.3, -0.32}, 0.22, kCream);
  }
  const Colour frame = rgb(0x6b4636);
  prop.canvas.ring({}, 0.92, 0.16, frame);
  prop.canvas.stroke({{-0.9, 0}, {0.9, 0}}, 0.07, frame);
  prop.canvas.stroke({{0, -0.9}, {0, 0.9}}, 0.07, frame);
}

} // namespace

std::vector<PropArt> homeProps() {
  return {{"bed-cushion", PropLayer::onGround, drawBedCushion},
          {"home-window", PropLayer::behind, drawAtticWindow}};
}

} // namespace pcat::view
