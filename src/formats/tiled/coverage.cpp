#include "formats/tiled/coverage.hpp"

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

constexpr int kPixels = 16;

/// The first of `count` pixels whose centre is at or past `position`.
std::int64_t firstPixelFrom(double position, std::int64_t count) {
  return std::clamp<std::int64_t>(std::llround(std::ceil(position - 0.5)), 0, count);
}

} // namespace

Coverage::Coverage(const Area& area, Budget& budget)
    : area_(area), budget_(budget), masks_(area.columns * area.rows) {}

void Coverage::paint(const Outline& outline) {
  if (!outline.open)
    return fill(outline.points);
  for (std::size_t i = 1; i < outline.points.size(); ++i) {
    const Point a = outline.points[i - 1];
    const Point b = outline.points[i];
    const bool steep = std::abs(b.y - a.y) > 1.5 * std::abs(b.x - a.x);
    const Point depth = steep ? Point{1, 0} : Point{0, 1};
    fill({a, b, {b.x + depth.x, b.y + depth.y}, {a.x + depth.x, a.y + depth.y}});
  }
}

// Along each row of pixels, the inside lies between the first edge crossed and the second, the
// third and the fourth, and so on.
void Coverage::fill(const std::vector<Point>& corners) {
  const auto inPixels = [&](Point point) {
    return Point{(point.x - static_cast<double>(area_.column)) * kPixels,
                 (point.y - static_cast<double>(area_.row)) * kPixels};
  };
  std::vector<std::pair<std::int64_t, double>> crossings;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point a = inPixels(corners[i]);
    const Point b = inPixels(corners[(i + 1) % corners.size()]);
    const std::int64_t first = firstPixelFrom(std::min(a.y, b.y), area_.rows * kPixels);
    const std::int64_t end = firstPixelFrom(std::max(a.y, b.y), area_.rows * kPixels);
    budget_.spend(4 * (end - first));
    for (std::int64_t y = first; y < end; ++y) {
      const double along = (static_cast<double>(y) + 0.5 - a.y) / (b.y - a.y);
      crossings.emplace_back(y, a.x + along * (b.x - a.x));
    }
  }
  std::sort(crossings.begin(), crossings.end());
  for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
    fillSpan(crossings[i].first, crossings[i].second, crossings[i + 1].second);
}

void Coverage::fillSpan(std::int64_t y, double from, double to) {
  constexpr double kTie = 1e-6; // A centre on either edge is inside, so mirror images stay so.
  const std::int64_t first = firstPixelFrom(from - kTie, area_.columns * kPixels);
  const std::int64_t end = firstPixelFrom(to + kTie, area_.columns * kPixels);
  budget_.spend((end - first) / (kPixels * kPixels));
  for (std::int64_t column = first / kPixels; column * kPixels < end; ++column) {
    const auto bitsBefore = [&](std::int64_t x) {
      return (1U << std::clamp<std::int64_t>(x - column * kPixels, 0, kPixels)) - 1;
    };
    masks_[y / kPixels * area_.columns + column][y % kPixels] |=
        static_cast<std::uint16_t>(bitsBefore(end) & ~bitsBefore(first));
  }
}

} // namespace pcat::formats::tiled
