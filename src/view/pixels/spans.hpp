#pragma once

// Painting a part of one row. Each loop over a block has a fixed length and no branch, so that the
// compiler turns it into a few vector instructions.

#include "view/pixels/target.hpp"

namespace pcat::view {

/// The pixels of `row` from `from` up to `to`, which is left out. The last block reaches past it,
/// and leaves the pixels there as they are.
struct Span {
  Pixel* row;
  int from;
  int to;

  /// All ones before the end, and 0 from there.
  Pixel maskAt(int x) const { return 0U - static_cast<Pixel>(x < to); }
};

inline void paintFlat(const Span& span, Pixel paint) {
  int block = span.from;
  if (opacityOf(paint) == 255) {
    for (; block + kBlock < span.to; block += kBlock)
      for (int i = 0; i < kBlock; ++i)
        (span.row + block)[i] = paint;
  }
  do {
    Pixel* const pixels = span.row + block;
    for (int i = 0; i < kBlock; ++i)
      pixels[i] = over(paint & span.maskAt(block + i), pixels[i]);
    block += kBlock;
  } while (block < span.to);
}

/// Shares are whole numbers here, with this many bits below those of a weight.
constexpr int kFineBits = 14;
constexpr int kFullShare = kFullWeight << kFineBits;

/// `share` is that of the span's first pixel, and `step` is what each pixel adds to it.
inline void paintShaded(const Span& span, Shade shade, int share, int step) {
  std::uint32_t start = share;
  int block = span.from;
  do {
    Pixel* const pixels = span.row + block;
    for (int i = 0; i < kBlock; ++i) {
      const int weight = static_cast<int>(start + i * step) >> kFineBits;
      const Pixel paint = between(shade.first, shade.second, std::min(std::max(weight, 0), 256));
      pixels[i] = over(paint & span.maskAt(block + i), pixels[i]);
    }
    start += kBlock * step;
    block += kBlock;
  } while (block < span.to);
}

/// `source` is the pixel of another image that goes first. It too has a block to spare.
inline void paintCopy(const Span& span, const Pixel* __restrict source, Pixel tint) {
  for (int block = span.from; block < span.to; block += kBlock, source += kBlock) {
    Pixel* const pixels = span.row + block;
    for (int i = 0; i < kBlock; ++i)
      pixels[i] = over(times(source[i], tint) & span.maskAt(block + i), pixels[i]);
  }
}

} // namespace pcat::view
