#pragma once

#include "pcat/geometry.hpp"
#include "pcat/small_list.hpp"

#include <optional>

namespace pcat {

/// A box, and the way that it has come during one tick, as the points that its top-left corner
/// passed. Spikes, fish and the rest are tested against all of it, so no speed can skip them.
class Path {
public:
  explicit Path(const Box& start) : end_(start.corner()), boxSize_(start.size()) {}

  Vec start() const { return (*this)[0]; }
  Vec end() const { return end_; }
  Vec operator[](std::size_t index) const {
    return index < earlier_.size() ? earlier_[index] : end_;
  }

  /// The number of points, the start and the end included.
  std::size_t size() const { return earlier_.size() + 1; }

  /// The box where it is now, and where it would be at another point.
  Box box() const { return boxAt(end_); }
  Box boxAt(Vec point) const { return pcat::boxAt(point, boxSize_); }

  void goTo(Vec point) {
    // Copied half by half, since a processor is slow to read whole what was just written in parts.
    if (point != end_)
      earlier_.add({end_.x, end_.y});
    end_ = point;
  }

  /// Takes back all that came after `size()` was `size`.
  void backTo(std::size_t size) {
    end_ = (*this)[size - 1];
    earlier_.shrinkTo(size - 1);
  }

  /// All that the box covers on the way.
  Box bounds() const {
    Box corners{end_.x, end_.y, end_.x, end_.y};
    for (const Vec point : earlier_)
      corners = corners.joined({point.x, point.y, point.x, point.y});
    return {corners.left, corners.top, corners.right + boxSize_.x, corners.bottom + boxSize_.y};
  }

  /// How far the box goes before it overlaps `target`, if it ever does.
  std::optional<Fixed> distanceTo(const Box& target) const;

private:
  Vec end_;
  Vec boxSize_;
  SmallList<Vec, 1024> earlier_; ///< Enough for the fastest ball in the tightest corner.
};

} // namespace pcat
