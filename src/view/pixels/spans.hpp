#pragma once

// Painting a part of one row. Each loop over a block has a fixed length and no branch, so that the
// compiler turns it into a few vector instructions.

#include "view/pixels/target.hpp"

namespace pcat::view {

/// The pixels of `row` from `from` up to `to`, which is left out.
struct Span {
  Pixel* row;
  int from;
  int to;

  int firstBlock() const { return from & -kBlock; }

  /// All ones inside the span, and 0 outside.
  Pixel maskAt(int x) const { return 0U - static_cast<Pixel>((x >= from) & (x < to)); }
};

/// Paints the block that starts at `block`, as far as it is in the span.
inline void paintBlock(const Span& span, int block, Pixel paint) {
  Pixel* const pixels = span.row + block;
  for (int i = 0; i < kBlock; ++i)
    pixels[i] = over(paint & span.maskAt(block + i), pixels[i]);
}

inline void paintFlat(const Span& span, Pixel paint) {
  paintBlock(span, span.firstBlock(), paint);
  const int lastBlock = (span.to - 1) & -kBlock;
  if (lastBlock == span.firstBlock())
    return;
  paintBlock(span, lastBlock, paint);

  // The blocks between those two are whole.
  Pixel* const end = span.row + lastBlock;
  Pixel* pixels = span.row + span.firstBlock() + kBlock;
  if (opacityOf(paint) == 255) {
    for (; pixels < end; pixels += kBlock)
      for (int i = 0; i < kBlock; ++i)
        pixels[i] = paint;
  }
  for (; pixels < end; pixels += kBlock)
    for (int i = 0; i < kBlock; ++i)
      pixels[i] = over(paint, pixels[i]);
}

/// Shares are whole numbers here, with this many bits below those of a weight.
constexpr int kFineBits = 14;
constexpr int kFullShare = kFullWeight << kFineBits;

/// `share` is that of the span's first pixel, and `step` is what each pixel adds to it.
inline void paintShaded(const Span& span, Shade shade, int share, int step) {
  for (int block = span.firstBlock(); block < span.to; block += kBlock) {
    Pixel* const pixels = span.row + block;
    const std::uint32_t start = share + static_cast<std::uint32_t>(block - span.from) * step;
    for (int i = 0; i < kBlock; ++i) {
      const int weight = static_cast<int>(start + i * step) >> kFineBits;
      const Pixel paint = between(shade.first, shade.second, std::min(std::max(weight, 0), 256));
      pixels[i] = over(paint & span.maskAt(block + i), pixels[i]);
    }
  }
}

} // namespace pcat::view
