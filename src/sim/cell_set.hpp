#pragma once

#include "pcat/assert.hpp"
#include "pcat/geometry.hpp"

#include <bit>
#include <vector>

namespace pcat {

/// A set of a level's cells, one bit each, so that a tick skips a row of air in one step.
class CellSet {
public:
  CellSet() = default;
  CellSet(int columns, int rows)
      : last_{columns * kTile - 1, rows * kTile - 1}, rows_(rows),
        words_((columns / kSpan + 1) * rows_), anyRow_(columns / kSpan + 1) {}

  void add(CellPos cell) {
    const auto set = [&](std::size_t strip, int bit) {
      words_[strip * rows_ + cell.row] |= std::uint64_t{1} << bit;
      anyRow_[strip] |= std::uint64_t{1} << bit;
    };
    set(cell.column / kSpan, cell.column % kSpan);
    if (cell.column >= kSpan)
      set(cell.column / kSpan - 1, cell.column % kSpan + kSpan);
  }

  /// Calls `visit(cell)` for each member that `area` overlaps, in reading order.
  /// The area is at most 31 tiles wide, and reaches right of and below the origin.
  template <typename Visit>
  void forEachIn(const Box& area, Visit visit) const {
    PCAT_ASSERT(area.size().x <= (kSpan - 1) * kTile);
    if (area.left > last_.x)
      return;
    const std::uint64_t left = cellAt(std::max<Fixed>(area.left, 0));
    const std::uint64_t window = ((std::uint64_t{2} << (cellAt(area.right - 1) - left)) - 1)
                                 << left % kSpan;
    if ((anyRow_[left / kSpan] & window) == 0)
      return;
    const std::uint64_t bottom = cellAt(std::min(area.bottom - 1, last_.y));
    const std::uint64_t* column = &words_[left / kSpan * rows_];
    for (std::uint64_t row = cellAt(std::max<Fixed>(area.top, 0)); row <= bottom; ++row) {
      std::uint64_t bits = column[row] & window;
      for (; bits != 0; bits &= bits - 1)
        visit(CellPos{static_cast<int>(left - left % kSpan) + std::countr_zero(bits),
                      static_cast<int>(row)});
    }
  }

private:
  /// The level is cut into upright strips, a word wide. They overlap: each starts this many columns
  /// after the last and holds twice as many, so any area lies within one.
  static constexpr int kSpan = 32;

  static std::uint64_t cellAt(Fixed coordinate) {
    return static_cast<std::uint64_t>(coordinate) / kTile;
  }

  Vec last_{};
  std::size_t rows_ = 0;
  std::vector<std::uint64_t> words_;  ///< Strip by strip, and row by row within each.
  std::vector<std::uint64_t> anyRow_; ///< For each strip, the columns that have any member.
};

} // namespace pcat
