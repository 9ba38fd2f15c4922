#pragma once

#include "sim/hasher.hpp"

#include <string_view>

namespace pcat::test {

/// Seeded random numbers that are the same with every standard library.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : state_(scrambled(seed + 1)) {}

  /// From `low` to `high`, both included.
  Fixed between(Fixed low, Fixed high) {
    state_ += 0x9e3779b97f4a7c15;
    return low + static_cast<Fixed>(scrambled(state_) % static_cast<std::uint64_t>(high - low + 1));
  }
  int below(int count) { return static_cast<int>(between(0, count - 1)); }
  bool oneIn(int count) { return below(count) == 0; }
  char oneOf(std::string_view glyphs) { return glyphs[below(static_cast<int>(glyphs.size()))]; }

private:
  std::uint64_t state_;
};

} // namespace pcat::test
