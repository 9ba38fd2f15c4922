#include "view/themes/parallax_layer.hpp"

#include "view/scene/cell_layers.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

constexpr double kHorizon = 0.62;
constexpr Point kScreenful{512, 288};

/// However high the camera climbs, a layer sinks no further than its nearness times this many px.
constexpr double kMostSink = 90;

Point originOf(const Scene& scene, double nearness) {
  const double scale = scene.projection.scale();
  const Rect& picture = scene.picture;
  const Point camera = picture.corner() - scene.projection.toScreen(Vec{});
  const double climb = scene.level.rows() * 16.0 - (camera.y + picture.height) / scale;
  const double pace = scene.options.reducedMotion ? 0 : nearness;
  const double sink = nearness >= 1 ? climb : kMostSink * std::tanh(climb / 300);
  // Whole pixels, so that hard edges do not crawl.
  return {picture.left - std::floor(camera.x * pace),
          picture.top + std::floor(picture.height * kHorizon + sink * pace * scale)};
}

} // namespace

ParallaxLayer::ParallaxLayer(const Scene& scene, double nearness)
    : scene_(scene), origin_(originOf(scene, nearness)),
      local_(scene.canvas, origin_, scene.projection.scale()) {
  const double scale = scene.projection.scale();
  const Rect screen = scene.canvas.size().rect();
  view_ = {-origin_.x / scale, -origin_.y / scale, screen.width / scale, screen.height / scale};
}

double ParallaxLayer::across(double share) const {
  return view_.left +
         (scene_.picture.left + scene_.picture.width * share) / scene_.projection.scale();
}

void ParallaxLayer::scatter(int count, Point velocity,
                            const std::function<void(Point, double)>& visit) const {
  const Rect area = view_.grown(16);
  for (int i = 0; i < count; ++i) {
    const double luck = chance(i, 1);
    const Point drift = velocity * (scene_.clock * mix(0.7, 1.3, luck));
    const Point first{cycle(chance(i, 2) + (drift.x - area.left) / kScreenful.x) * kScreenful.x,
                      cycle(chance(i, 3) + (drift.y - area.top) / kScreenful.y) * kScreenful.y};
    for (int row = 0; first.y + row * kScreenful.y < area.height; ++row)
      for (int column = 0; first.x + column * kScreenful.x < area.width; ++column)
        visit(area.corner() + first + Point{column * kScreenful.x, row * kScreenful.y}, luck);
  }
}

void ParallaxLayer::scatterOutdoors(int count, Point velocity,
                                    const std::function<void(Point, double)>& visit) const {
  scatter(count, velocity, [&](Point at, double luck) {
    const CellPos place = cellPosOf(scene_.projection.toWorld(scene_.canvas.toScreen(at)));
    if (!scene_.isIndoors(place) && !isBedrock(shownCell(scene_.level, place).tile) &&
        shownZone(scene_.level, place) != Zone::water)
      visit(at, luck);
  });
}

std::array<double, 3> ParallaxLayer::skyStops() const {
  const double top = -(scene_.picture.height * kHorizon) / scene_.projection.scale() - 4;
  return {top, top * 0.5, top * 0.08};
}

void ParallaxLayer::drawSky() const {
  const auto& sky = scene_.palette.sky;
  const auto stops = skyStops();
  drawStrip(stops[0], stops[1], sky[0], sky[1]);
  drawStrip(stops[1], stops[2], sky[1], sky[2]);
  drawStrip(stops[2], 4, sky[2], sky[2]);
  if (scene_.night())
    drawStars();
}

void ParallaxLayer::drawStars() const {
  const auto lit = scene_.lit();
  scatter(70, {}, [&](Point at, double luck) {
    const double twinkle = 0.75 + 0.25 * wave(scene_.clock, 2 + 3 * luck, luck * 17);
    const double size = luck > 0.85 ? 1.6 : 0.8;
    scene_.canvas.rect({at.x, at.y, size, size}, faded(kCream, twinkle * ramp(-at.y, 10, 110)));
  });
}

Colour ParallaxLayer::skyAt(double y) const {
  const auto& sky = scene_.palette.sky;
  const auto stops = skyStops();
  const std::size_t i = y < stops[1] ? 0 : 1;
  return mix(sky[i], sky[i + 1], (y - stops[i]) / (stops[i + 1] - stops[i]));
}

void ParallaxLayer::drawStrip(double top, double bottom, Colour upper, Colour lower) const {
  bottom = std::min(bottom, upper == lower ? view_.bottom() : bottom);
  if (bottom > top)
    scene_.canvas.gradient({view_.left, top, view_.width, bottom - top}, upper, lower);
}

void ParallaxLayer::drawRidge(const std::function<double(double)>& skyline, double step,
                              double foot, double bottom, Colour colour) const {
  Canvas& canvas = scene_.canvas;
  drawLand(foot, bottom, colour);
  // Each slice is a rectangle, which is cheap, under a small wedge.
  const auto shoulder = [&](double x) { return std::max(skyline(x), skyline(x + step)); };
  every(step, 0, [&](std::int64_t, double x) {
    canvas.rect({x, shoulder(x), step, foot - shoulder(x) + 1}, colour);
  });
  every(step, 0, [&](std::int64_t, double x) {
    const Point from{x, skyline(x)};
    const Point to{x + step, skyline(x + step)};
    canvas.triangle(from, to, {from.y < to.y ? from.x : to.x, shoulder(x)}, colour);
    canvas.fringe(from, to, colour);
  });
}

void ParallaxLayer::drawLand(double foot, double bottom, Colour colour) const {
  constexpr double kMistDepth = 70;
  const Colour mist = mix(colour, scene_.palette.sky[2], 0.3);
  const double end = std::min(foot + kMistDepth, bottom);
  drawStrip(foot, end, colour, mix(colour, mist, (end - foot) / kMistDepth));
  drawStrip(end, bottom, mist, mist);
}

void drawCloud(Canvas& canvas, Point base, double size, double luck, Colour colour) {
  const Canvas::Local local(canvas, base, {luck < 0.5 ? size : -size, size});
  canvas.line({-2, -0.3}, {2, -0.3}, 0.6, colour);
  canvas.circle({-0.5, -0.85}, 0.85, colour);
  canvas.circle({0.65, -0.65}, 0.62, colour);
  canvas.circle({-1.4, -0.52}, 0.45, colour);
}

} // namespace pcat::view
