#pragma once

#include "pcat/geometry.hpp"

#include <string_view>

namespace pcat {

/// Scrambles the bits of a number (the SplitMix64 finaliser).
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Hashes values, never bytes, so padding and byte order play no part.
class Hasher {
public:
  template <typename... Values>
  constexpr Hasher& add(Values... values) {
    (addOne(values), ...);
    return *this;
  }

  constexpr std::uint64_t value() const { return hash_; }

private:
  template <typename Number>
  constexpr void addOne(Number number) {
    hash_ = scrambled(hash_ + 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(number));
  }
  constexpr void addOne(Vec v) { add(v.x, v.y); }
  constexpr void addOne(CellPos cell) { add(cell.column, cell.row); }
  constexpr void addOne(std::string_view text) {
    add(text.size());
    for (const char letter : text)
      add(static_cast<unsigned char>(letter));
  }

  std::uint64_t hash_ = 0;
};

} // namespace pcat
