#include "view/pixels/memory_target.hpp"

#include "view/pixels/spans.hpp"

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

/// A side of a shape, from its upper end. Two shapes that share it get the very same numbers, so no
/// pixel between them is missed, or painted twice.
struct Side {
  static Side between(const Corner& a, const Corner& b) {
    return {a.y < b.y ? a.x : b.x, std::min(a.y, b.y), std::max(a.y, b.y),
            (b.x - a.x) / (b.y - a.y)};
  }

  float at(float height) const { return x + (height - y) * slope; }

  float x;
  float y;
  float bottom;
  float slope;
};

/// How a share changes over the screen: it is a tilted plane through three corners.
struct Tilt {
  Tilt(const Corner& a, const Corner& b, const Corner& c) : origin(a) {
    const Corner u{b.x - a.x, b.y - a.y, b.share - a.share};
    const Corner v{c.x - a.x, c.y - a.y, c.share - a.share};
    const float area = u.x * v.y - u.y * v.x;
    across = (u.share * v.y - v.share * u.y) / area;
    down = (v.share * u.x - u.share * v.x) / area;
  }

  float at(float x, float y) const {
    return origin.share + (x - origin.x) * across + (y - origin.y) * down;
  }

  Corner origin;
  float across;
  float down;
};

int toWholeShare(float share) {
  return static_cast<int>(std::min(1.F, std::max(-1.F, share)) * kFullShare);
}

/// The spans of a shape in a block of rows. They are found all at once, as pixels are painted.
struct Band {
  std::array<int, kBlock> from;
  std::array<int, kBlock> to;
  std::array<int, kBlock> share; ///< Of each span's first pixel.
};

template <std::size_t Count>
Band bandOf(const std::array<Side, Count>& sides, const Tilt& tilt, int top, int width) {
  const auto heightOf = [top](int row) { return static_cast<float>(top + row) + 0.5F; };
  std::array<float, kBlock> left;
  std::array<float, kBlock> right;
  left.fill(static_cast<float>(width));
  right.fill(0);
  for (const Side& side : sides) {
    for (int row = 0; row < kBlock; ++row) {
      const float x = side.at(heightOf(row));
      const bool begun = heightOf(row) >= side.y;
      const bool ended = heightOf(row) >= side.bottom;
      const bool leftmost = x < left[row];
      const bool rightmost = x > right[row];
      // Unlike &&, & needs no branch.
      left[row] = (begun & !ended & leftmost) ? x : left[row];
      right[row] = (begun & !ended & rightmost) ? x : right[row];
    }
  }
  Band band;
  for (int row = 0; row < kBlock; ++row) {
    band.from[row] = pixelFrom(left[row], width);
    band.to[row] = pixelFrom(right[row], width);
    band.share[row] =
        toWholeShare(tilt.at(static_cast<float>(band.from[row]) + 0.5F, heightOf(row)));
  }
  return band;
}

template <std::size_t Count>
void paintSmallPolygon(Sheet sheet, const std::array<Corner, Count>& corners, Shade shade) {
  std::array<Side, Count> sides;
  float highest = corners[0].y;
  float lowest = highest;
  for (std::size_t i = 0; i < Count; ++i) {
    sides[i] = Side::between(corners[i], corners[(i + 1) % Count]);
    highest = std::min(highest, corners[i].y);
    lowest = std::max(lowest, corners[i].y);
  }
  const Tilt tilt{corners[0], corners[1], corners[2]};
  const int step = toWholeShare(tilt.across);
  const int end = pixelFrom(lowest, sheet.size.height);
  for (int top = pixelFrom(highest, sheet.size.height); top < end; top += kBlock) {
    const Band band = bandOf(sides, tilt, top, sheet.size.width);
    for (int row = 0; row < std::min(kBlock, end - top); ++row) {
      const Span span{sheet.row(top + row), band.from[row], band.to[row]};
      if (shade.first == shade.second)
        paintFlat(span, shade.first);
      else if (shade.second == 0) // The compiler makes a quicker copy for what fades to nothing.
        paintShaded(span, {shade.first, 0}, band.share[row], step);
      else
        paintShaded(span, shade, band.share[row], step);
    }
  }
}

PCAT_WIDE_VECTORS void paintTriangle(Sheet sheet, const Corner& a, const Corner& b, const Corner& c,
                                     Shade shade) {
  paintSmallPolygon<3>(sheet, {a, b, c}, shade);
}

PCAT_WIDE_VECTORS void paintStrip(Sheet sheet, const std::array<Corner, 4>& corners, Shade shade) {
  paintSmallPolygon(sheet, corners, shade);
}

/// The sides that run down give one end of each row, and those that run up give the other.
PCAT_WIDE_VECTORS void paintConvex(Sheet sheet, std::span<const Corner> corners, Pixel paint,
                                   std::array<int, 2>* ends) {
  int top = sheet.size.height;
  int bottom = 0;
  Corner previous = corners.back();
  for (const Corner corner : corners) {
    const bool down = previous.y < corner.y;
    const Side side = Side::between(previous, corner);
    const int from = pixelFrom(side.y, sheet.size.height);
    const int to = pixelFrom(side.bottom, sheet.size.height);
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

PCAT_WIDE_VECTORS void paintImage(Sheet sheet, const Image& image, int left, int top, Pixel tint) {
  const int right = std::min(left + image.size.width, sheet.size.width);
  const int bottom = std::min(top + image.size.height, sheet.size.height);
  const int from = std::max(left, 0);
  for (int y = std::max(top, 0); y < bottom && from < right; ++y)
    paintCopy({sheet.row(y), from, right}, image.row(y - top) + (from - left), tint);
}

} // namespace

void MemoryTarget::clear(Pixel pixel) {
  for (int y = 0; y < size_.height; ++y)
    std::fill_n(Sheet{pixels_, size_}.row(y), size_.width, pixel);
}

void MemoryTarget::rect(const Rect& rect, Shade shade) { paintRect({pixels_, size_}, rect, shade); }

void MemoryTarget::triangle(const Corner& a, const Corner& b, const Corner& c, Shade shade) {
  paintTriangle({pixels_, size_}, a, b, c, shade);
}

void MemoryTarget::strip(const std::array<Corner, 4>& corners, Shade shade) {
  paintStrip({pixels_, size_}, corners, shade);
}

void MemoryTarget::convex(std::span<const Corner> corners, Pixel paint) {
  paintConvex({pixels_, size_}, corners, paint, ends_.data());
}

void MemoryTarget::image(const SharedImage& image, int left, int top, Pixel tint) {
  paintImage({pixels_, size_}, *image, left, top, tint);
}

} // namespace pcat::view
