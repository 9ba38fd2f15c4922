#pragma once

#include "sim/actor.hpp"

#include <span>
#include <vector>

namespace pcat {

/// Finds the actors round a spot at a cost that does not depend on how many the level has.
class ActorIndex {
public:
  ActorIndex() = default;

  /// Lists each actor that is `wanted` in all squares within `margin` of its range.
  ActorIndex(const std::vector<Actor>& actors, const Box& bounds, Fixed margin,
             bool (*wanted)(const Actor&));

  /// The numbers of the actors whose range is within the margin of `position`, in rising order.
  std::span<const int> nearTo(Vec position) const {
    if (numbers_.empty())
      return {};
    return inSquare(columnOf(position.x), rowOf(position.y));
  }

  /// Fills `found` with the numbers of all actors that can enter `area`, and a few more close by.
  void within(const Box& area, std::vector<int>& found) const;

private:
  static constexpr Fixed kSquare = 4 * kTile;

  static int squareAt(Fixed coordinate, int count) {
    const auto inside = static_cast<std::uint64_t>(std::max<Fixed>(coordinate, 0));
    return std::min(static_cast<int>(inside / kSquare), count - 1);
  }
  int columnOf(Fixed x) const { return squareAt(x, columns_); }
  int rowOf(Fixed y) const { return squareAt(y, rows_); }
  std::span<const int> inSquare(int column, int row) const {
    const int square = row * columns_ + column;
    return {numbers_.data() + starts_[square], numbers_.data() + starts_[square + 1]};
  }
  template <typename Visit>
  void forEachSquare(const Box& area, Visit visit) const;

  int columns_ = 1;
  int rows_ = 1;
  std::vector<int> starts_; ///< Where each square's part of `numbers_` begins.
  std::vector<int> numbers_;
};

} // namespace pcat
