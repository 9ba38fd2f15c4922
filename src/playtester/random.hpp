#pragma once

#include "sim/hasher.hpp"

namespace pcat::playtester {

/// Seeded random numbers that are the same with every compiler and standard library.
/// Draw one in each statement: compilers evaluate arguments in different orders.
class Random {
public:
  explicit Random(std::uint64_t seed) : seed_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    const std::uint64_t bits = Hasher{}.add(seed_, ++drawn_).value();
    return low + static_cast<int>(bits % static_cast<std::uint64_t>(high - low + 1));
  }

  bool oneIn(int count) { return between(1, count) == 1; }

private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

} // namespace pcat::playtester
