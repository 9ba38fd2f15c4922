#pragma once

#include "pcat/sim/geometry.hpp"
#include "pcat/sim/small_list.hpp"

#include <optional>

namespace pcat {

/// The corners of the way that the cat's box takes during one tick. Spikes, fish and the rest are
/// tested against all of it, so no speed can skip them.
class Path {
public:
  explicit Path(Vec start) { points_.add(start); }

  Vec start() const { return points_[0]; }
  Vec end() const { return points_.back(); }
  Vec operator[](std::size_t index) const { return points_[index]; }
  std::size_t size() const { return points_.size(); }

  void goTo(Vec point) {
    if (point == end())
      return;
    if (points_.full())
      points_.shrinkTo(size() - 1);
    points_.add(point);
  }

  /// Takes back all that came after `size()` was `size`.
  void backTo(std::size_t size) { points_.shrinkTo(size); }

  /// All that the box covers on the way.
  Box bounds() const {
    Box all = boxAt(start());
    for (const Vec point : points_)
      all = all.joined(boxAt(point));
    return all;
  }

  /// How far the box goes before it overlaps `target`, if it ever does.
  std::optional<Fixed> distanceTo(const Box& target) const;

private:
  SmallList<Vec, 96> points_;
};

} // namespace pcat
