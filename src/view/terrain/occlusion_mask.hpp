#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// The parts of the screen that ground and back walls will paint over. Telling the canvas of them
/// spares it about half of a backdrop.
class OcclusionMask {
public:
  explicit OcclusionMask(const Scene& scene);

  /// Whether none of an area of the screen will show. It takes the same time for any area.
  bool hide(const Rect& area) const;

private:
  /// How many cells let the backdrop through, above and to the left of a corner of the grid.
  int gapsBefore(int column, int row) const { return gaps_[row * (columns_ + 1) + column]; }

  Point origin_; ///< Of the first cell, on screen.
  double tile_;
  int columns_;
  int rows_;
  std::vector<int> gaps_;
};

} // namespace pcat::view
