#pragma once

#include <cstdint>
#include <vector>

namespace pcat {

/// A row of bits. The solver compares worlds all the time, and `std::vector<bool>` would do that
/// one bit at a time.
class BitSet {
public:
  BitSet() = default;
  explicit BitSet(std::size_t size) : size_(size), words_((size + kWordBits - 1) / kWordBits) {}

  std::size_t size() const { return size_; }
  bool operator[](std::size_t index) const {
    return (words_[index / kWordBits] & bitOf(index)) != 0;
  }
  void set(std::size_t index) { words_[index / kWordBits] |= bitOf(index); }

  friend bool operator==(const BitSet&, const BitSet&) = default;

private:
  static constexpr std::size_t kWordBits = 64;

  static std::uint64_t bitOf(std::size_t index) { return std::uint64_t{1} << (index % kWordBits); }

  std::size_t size_ = 0;
  std::vector<std::uint64_t> words_;
};

} // namespace pcat
