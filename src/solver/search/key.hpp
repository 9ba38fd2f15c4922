#pragma once

#include "sim/hasher.hpp"

namespace pcat::solver {

/// Makes one key for a `KeyTable` out of small numbers. Unlike `Hasher` it scrambles only once, at
/// the end, which is several times quicker.
class Key {
public:
  template <typename... Numbers>
  constexpr Key& add(Numbers... numbers) {
    ((sum_ = (sum_ + static_cast<std::uint64_t>(numbers)) * kLargeOddNumber), ...);
    return *this;
  }

  constexpr std::uint64_t value() const { return scrambled(sum_); }

private:
  static constexpr std::uint64_t kLargeOddNumber = 0x9e3779b97f4a7c15;

  std::uint64_t sum_ = 1;
};

template <typename... Numbers>
constexpr std::uint64_t keyOf(Numbers... numbers) {
  return Key{}.add(numbers...).value();
}

} // namespace pcat::solver
