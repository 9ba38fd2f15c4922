#pragma once

#include "view/canvas/canvas.hpp"

// Clothes and soap, which the laundry's backdrop, its props and its boss all draw.

namespace pcat::view {

constexpr std::array kDyes{rgb(0xf2788f), rgb(0x6cb8e6), rgb(0xf7c65c), rgb(0x7fd1b0),
                           rgb(0xb08be0)};

/// One of those, for a `luck` from 0 up to 1.
inline Colour dyeOf(double luck) {
  return kDyes[static_cast<std::size_t>(luck * static_cast<double>(kDyes.size()))];
}

/// A shirt, a towel, trousers or a pair of socks, as `luck` has it. It hangs from the origin, and
/// is about 24 across and 24 long.
void drawGarment(Canvas& canvas, double luck, Colour cloth, Colour trim);

/// A sagging line, with a swaying garment about every `spacing`. Its colours fade by `share` toward
/// `haze`.
struct WashingLine {
  Point from;
  Point to;
  double spacing;
  std::int64_t seed;
  Colour haze;
  double share;
};

void drawWashingLine(Canvas& canvas, const WashingLine& line, double clock);

void drawSoapBubble(Canvas& canvas, Point centre, double radius, double opacity);

/// A heap of suds that fills the width of `box`, and stands on its bottom edge.
void drawSudsHeap(Canvas& canvas, const Rect& box, std::int64_t seed, Colour lit, Colour shade);

} // namespace pcat::view
