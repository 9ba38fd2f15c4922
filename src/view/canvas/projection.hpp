#pragma once

#include "pcat/geometry.hpp"
#include "view/pixels/point.hpp"

namespace pcat::view {

/// The cells from `first` to `last`, both included.
struct CellRange {
  CellPos first;
  CellPos last;
};

/// From the level to the screen. This is the one place where positions snap to pixels.
///
/// A tile is a whole number of screen pixels, so the ground has no seams. The camera and each
/// thing are truncated separately, in integers, so still things keep their distance on screen
/// however far from the origin they are.
class Projection {
public:
  Projection() = default;

  /// `corner` is the point of the level at the top left of the screen.
  Projection(Size screen, int tile, Vec corner);

  /// The tile size that shows 18 rows, or more where that would leave under 24 columns.
  static int tileFor(Size screen);

  Size screen() const { return screen_; }
  int tile() const { return tile_; }

  /// Screen pixels for one px of the level.
  double scale() const { return tile_ / 16.0; }

  /// Always a whole pixel.
  Point toScreen(Vec point) const;
  Rect toScreen(const Box& box) const;

  /// The point of the level under the middle of a screen pixel.
  Vec toWorld(Point pixel) const;

  /// How much of the level fits on the screen.
  Vec span() const;
  Box visible() const;
  CellRange visibleCells(int margin) const;

  /// Moves to a new corner. Of the two pixels round it, this takes the one that holds `followed`
  /// steadiest on screen, but never steps against the camera's own motion.
  void pan(Vec corner, Vec followed);

  /// The same projection, for a part of this screen.
  Projection part(int left, int top, Size size) const;

private:
  Fixed truncate(Fixed length) const { return floorDivide(length * tile_, kTile); }
  Fixed panned(Fixed origin, Fixed from, Fixed to, Fixed followed) const;

  Size screen_;
  int tile_ = 16;
  Vec corner_{};
  Vec origin_{}; ///< The corner, in whole screen pixels.
};

} // namespace pcat::view
