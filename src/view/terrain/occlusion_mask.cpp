#include "view/terrain/occlusion_mask.hpp"

#include "view/scene/outline.hpp"
#include "view/terrain/terrain.hpp"

namespace pcat::view {
namespace {

bool isSquare(const Level& level, int column, int row) {
  const Tile tile = shownCell(level, {column, row}).tile;
  return isBedrock(tile) && !isSlope(tile);
}

/// A block has no round corner if it is flanked across or up and down.
bool isOpaque(const Scene& scene, int column, int row) {
  const Level& level = scene.level;
  if (!isSquare(level, column, row))
    return hasWall(scene, {column, row});
  return (isSquare(level, column - 1, row) && isSquare(level, column + 1, row)) ||
         (isSquare(level, column, row - 1) && isSquare(level, column, row + 1));
}

} // namespace

OcclusionMask::OcclusionMask(const Scene& scene) : tile_(scene.projection.tile()) {
  const auto [first, last] = scene.projection.visibleCells(0);
  origin_ = scene.projection.toScreen(first.box().corner());
  columns_ = last.column - first.column + 1;
  rows_ = last.row - first.row + 1;
  gaps_.resize(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1));
  for (int row = 0; row < rows_; ++row) {
    int inRow = 0;
    for (int column = 0; column < columns_; ++column) {
      inRow += isOpaque(scene, first.column + column, first.row + row) ? 0 : 1;
      gaps_[(row + 1) * (columns_ + 1) + column + 1] = gapsBefore(column + 1, row) + inRow;
    }
  }
}

bool OcclusionMask::hides(const Rect& area) const {
  const auto line = [this](double pixels, int most) {
    return static_cast<int>(std::clamp(pixels / tile_, 0.0, 1.0 * most));
  };
  const int left = line(area.left - origin_.x, columns_);
  const int top = line(area.top - origin_.y, rows_);
  const int right = line(area.right() - origin_.x + tile_, columns_);
  const int bottom = line(area.bottom() - origin_.y + tile_, rows_);
  return gapsBefore(right, bottom) - gapsBefore(left, bottom) ==
         gapsBefore(right, top) - gapsBefore(left, top);
}

} // namespace pcat::view
