#pragma once

#include "pcat/geometry.hpp"
#include "pcat/small_list.hpp"

#include <optional>

namespace pcat {

/// The corners of the way that the cat's box takes during one tick. Spikes, fish and the rest are
/// tested against all of it, so no speed can skip them.
class Path {
public:
  explicit Path(Vec start) : end_(start) {}

  Vec start() const { return (*this)[0]; }
  Vec end() const { return end_; }
  Vec operator[](std::size_t index) const {
    return index < earlier_.size() ? earlier_[index] : end_;
  }
  std::size_t size() const { return earlier_.size() + 1; }

  void goTo(Vec point) {
    if (point != end_)
      earlier_.add(end_);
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
    return {corners.left, corners.top, corners.right + kCatSize, corners.bottom + kCatSize};
  }

  /// How far the box goes before it overlaps `target`, if it ever does.
  std::optional<Fixed> distanceTo(const Box& target) const;

private:
  Vec end_;
  SmallList<Vec, 96> earlier_;
};

} // namespace pcat
