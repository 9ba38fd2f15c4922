#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// The parts of the screen that ground and back walls will paint over. Skipping them saves
/// about half of the cost of a backdrop.
class OcclusionMask {
public:
  explicit OcclusionMask(const Scene& scene);

  /// Whether an area of the screen is wholly covered. It takes the same time for any area.
  bool hides(const Rect& area) const;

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
