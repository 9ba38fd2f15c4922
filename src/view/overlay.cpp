#include "view/overlay.hpp"

namespace pcat::view {
namespace {

void drawReached(const Scene& scene, const std::vector<bool>& reached) {
  scene.forEachCell(0, [&](CellPos place) {
    const auto index = static_cast<std::size_t>(place.row) * scene.level.columns() + place.column;
    if (scene.level.contains(place) && reached[index])
      scene.canvas.rect(scene.projection.toScreen(place.box()), faded(kGold, 0.38));
  });
}

/// A dot that shows against any backdrop.
void drawDot(const Scene& scene, Vec at, double radius, Colour colour) {
  const auto local = scene.at(at);
  scene.canvas.circle({}, radius + 0.6, faded(kInk, colour.alpha / 400.0));
  scene.canvas.circle({}, radius, colour);
}

/// A line, broken where the cat came back to life, with a dot at each second.
void drawPath(const Scene& scene, std::span<const Vec> path, Colour colour) {
  const Box view = scene.projection.visible().grown(4 * kTile, 4 * kTile);
  const double scale = scene.projection.scale();
  std::vector<Point> points;
  const auto finish = [&] {
    scene.canvas.stroke(points, 2.8 * scale, 2.8 * scale, faded(kInk, 0.6));
    scene.canvas.stroke(points, 1.5 * scale, 1.5 * scale, colour);
    points.clear();
  };
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool leapt = i > 0 && length(toPoint(path[i] - path[i - 1])) > 2 * toPixels(kSpeedLimit);
    const bool inView = view.overlaps(boxAt(path[i]));
    if (leapt || !inView)
      finish();
    // Snapping each point would make the line ragged.
    const Point point = scene.projection.toScreen(view.corner()) +
                        toPoint(path[i] - view.corner()) * scene.projection.scale();
    if (inView && (points.empty() || length(point - points.back()) > 2 * scale))
      points.push_back(point);
  }
  finish();
  for (std::size_t i = kTicksPerSecond; i < path.size(); i += kTicksPerSecond)
    if (view.overlaps(boxAt(path[i])))
      drawDot(scene, path[i], 2, kWhite);
}

/// Evenly spaced dots that drift along the ball's path, and a ring where it ends.
void drawAim(const Scene& scene, std::span<const Vec> path) {
  constexpr double kSpacing = 11;
  constexpr int kMostDots = 80;
  if (path.empty())
    return;
  double next = 11 + std::fmod(scene.clock * 18, kSpacing);
  double travelled = 0;
  int dots = 0;
  for (std::size_t i = 1; i < path.size() && dots < kMostDots; ++i) {
    const Vec move = path[i] - path[i - 1];
    const double stride = length(toPoint(move));
    while (next < travelled + stride) {
      const auto share = static_cast<Fixed>((next - travelled) / stride * 256);
      drawDot(scene, path[i - 1] + move * share / 256, mix(1.8, 1.0, 1.0 * dots++ / kMostDots),
              kCream);
      next += kSpacing;
    }
    travelled += stride;
  }
  const auto local = scene.at(path.back());
  scene.canvas.ring({}, 6.5, 2.2, faded(kInk, 0.5));
  scene.canvas.ring({}, 6.5, 1, kCream);
}

} // namespace

void drawOverlay(const Scene& scene, const Overlay& overlay) {
  if (overlay.reached != nullptr)
    drawReached(scene, *overlay.reached);
  drawPath(scene, overlay.route, rgb(0xff3ea5));
  drawPath(scene, overlay.arc, kGold);
  drawAim(scene, overlay.aim);
}

} // namespace pcat::view
