#include "view/pixels/memory_target.hpp"

#include "view/pixels/spans.hpp"

#include <utility>

// A function so marked is compiled twice, and the wider vectors are used where they exist.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PCAT_WIDE_VECTORS [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define PCAT_WIDE_VECTORS
#endif

namespace pcat::view {
namespace {

struct Sheet {
  Pixel* pixels;
  Size size;

  Pixel* row(int y) const { return pixels + std::ptrdiff_t{y} * strideFor(size.width); }
};

/// The first pixel whose centre is at `edge` or beyond it, from 0 to `limit`.
int pixelFrom(float edge, int limit) {
  return static_cast<int>(
      std::ceil(std::min(static_cast<float>(limit), std::max(0.F, edge - 0.5F))));
}

/// A side of a triangle, from its upper end. Two triangles that share it get the very same
/// numbers, so no pixel between them is missed, or painted twice.
struct Side {
  Side(const Corner& upper, const Corner& lower)
      : x(upper.x), y(upper.y), slope((lower.x - upper.x) / (lower.y - upper.y)) {}

  float at(float height) const { return x + (height - y) * slope; }

  float x;
  float y;
  float slope;
};

/// Calls `paint(span, y)` for each row of a triangle, whose corners are given from top to bottom.
void forEachSpan(Sheet sheet, Corner top, Corner middle, Corner bottom, const auto& paint) {
  const Side whole{top, bottom};
  const Side upper{top, middle};
  const Side lower{middle, bottom};
  const int end = pixelFrom(bottom.y, sheet.size.height);
  for (int y = pixelFrom(top.y, sheet.size.height); y < end; ++y) {
    const float height = static_cast<float>(y) + 0.5F;
    const int one = pixelFrom(whole.at(height), sheet.size.width);
    const int other =
        pixelFrom(height < middle.y ? upper.at(height) : lower.at(height), sheet.size.width);
    if (one != other)
      paint(Span{sheet.row(y), std::min(one, other), std::max(one, other)}, height);
  }
}

int toWholeShare(float share) {
  return static_cast<int>(std::min(1.F, std::max(-1.F, share)) * kFullShare);
}

PCAT_WIDE_VECTORS void paintTriangle(Sheet sheet, Corner a, Corner b, Corner c, Shade shade) {
  if (b.y < a.y)
    std::swap(a, b);
  if (c.y < b.y)
    std::swap(b, c);
  if (b.y < a.y)
    std::swap(a, b);
  if (shade.first == shade.second)
    return forEachSpan(sheet, a, b, c, [&](Span span, float) { paintFlat(span, shade.first); });

  // The share is a tilted plane through the three corners.
  const Corner u{b.x - a.x, b.y - a.y, b.share - a.share};
  const Corner v{c.x - a.x, c.y - a.y, c.share - a.share};
  const float area = u.x * v.y - u.y * v.x;
  const float across = (u.share * v.y - v.share * u.y) / area;
  const float down = (v.share * u.x - u.share * v.x) / area;
  const int step = toWholeShare(across);
  forEachSpan(sheet, a, b, c, [&](Span span, float y) {
    const float x = static_cast<float>(span.from) + 0.5F;
    paintShaded(span, shade, toWholeShare(a.share + (x - a.x) * across + (y - a.y) * down), step);
  });
}

/// The sides that run down give one end of each row, and those that run up give the other.
PCAT_WIDE_VECTORS void paintConvex(Sheet sheet, std::span<const Corner> corners, Pixel paint,
                                   std::array<int, 2>* ends) {
  int top = sheet.size.height;
  int bottom = 0;
  Corner previous = corners.back();
  for (const Corner corner : corners) {
    const bool down = previous.y < corner.y;
    const Side side = down ? Side{previous, corner} : Side{corner, previous};
    const int from = pixelFrom(side.y, sheet.size.height);
    const int to = pixelFrom(std::max(previous.y, corner.y), sheet.size.height);
    for (int y = from; y < to; ++y)
      ends[y][down ? 0 : 1] = pixelFrom(side.at(static_cast<float>(y) + 0.5F), sheet.size.width);
    top = std::min(top, from);
    bottom = std::max(bottom, to);
    previous = corner;
  }
  for (int y = top; y < bottom; ++y)
    if (const auto [one, other] = ends[y]; one != other)
      paintFlat({sheet.row(y), std::min(one, other), std::max(one, other)}, paint);
}

PCAT_WIDE_VECTORS void paintRect(Sheet sheet, Rect rect, Shade shade) {
  const int from = pixelFrom(static_cast<float>(rect.left), sheet.size.width);
  const int to = pixelFrom(static_cast<float>(rect.right()), sheet.size.width);
  const int end = pixelFrom(static_cast<float>(rect.bottom()), sheet.size.height);
  const double step = kFullWeight / rect.height;
  for (int y = pixelFrom(static_cast<float>(rect.top), sheet.size.height); y < end && from < to;
       ++y) {
    const double weight = std::min<double>(kFullWeight, std::max(0.0, (y + 0.5 - rect.top) * step));
    paintFlat({sheet.row(y), from, to},
              between(shade.first, shade.second, static_cast<std::uint32_t>(weight)));
  }
}

} // namespace

void MemoryTarget::clear(Pixel pixel) {
  std::fill(pixels_, Sheet{pixels_, size_}.row(size_.height), pixel);
}

void MemoryTarget::rect(const Rect& rect, Shade shade) { paintRect({pixels_, size_}, rect, shade); }

void MemoryTarget::triangle(const Corner& a, const Corner& b, const Corner& c, Shade shade) {
  paintTriangle({pixels_, size_}, a, b, c, shade);
}

void MemoryTarget::convex(std::span<const Corner> corners, Pixel paint) {
  paintConvex({pixels_, size_}, corners, paint, ends_.data());
}

void MemoryTarget::image(const SharedImage& image, int left, int top, Pixel tint) {
  const int right = std::min(left + image->size.width, size_.width);
  const int bottom = std::min(top + image->size.height, size_.height);
  for (int y = std::max(top, 0); y < bottom; ++y) {
    const Pixel* const from = image->row(y - top);
    Pixel* const to = Sheet{pixels_, size_}.row(y);
    for (int x = std::max(left, 0); x < right; ++x)
      if (const Pixel pixel = from[x - left]; pixel != 0)
        to[x] = over(times(pixel, tint), to[x]);
  }
}

} // namespace pcat::view
