#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace pcat::solver {

/// A small number for each well-mixed 64-bit key, 0 at first. The search asks millions of times a
/// second, so it is one flat array, with each number in the low bits of its key.
class Tally {
public:
  /// Adds one to the key's number, and gives the number from before.
  unsigned count(std::uint64_t key) {
    return update(key, [](unsigned number) { return number + 1; });
  }

  /// Keeps the key's highest score, and says whether this one is the first or a new best.
  bool beat(std::uint64_t key, unsigned score) {
    const unsigned mark = std::min<unsigned>(score + 1, kNumberBits);
    return update(key, [&](unsigned best) { return std::max(best, mark); }) < mark;
  }

  std::size_t bytes() const { return slots_.size() * sizeof(std::uint64_t); }

private:
  static constexpr std::uint64_t kNumberBits = 0xFFF;

  template <typename Change>
  unsigned update(std::uint64_t key, Change change) {
    if (2 * used_ > slots_.size())
      grow();
    std::uint64_t& slot = slotFor(key);
    used_ += slot == 0 ? 1 : 0;
    const auto before = static_cast<unsigned>(slot & kNumberBits);
    slot = (key & ~kNumberBits) | std::min<std::uint64_t>(change(before), kNumberBits);
    return before;
  }

  std::uint64_t& slotFor(std::uint64_t key) {
    for (std::size_t index = key >> 32;; ++index) {
      std::uint64_t& slot = slots_[index & (slots_.size() - 1)];
      if (slot == 0 || (slot ^ key) <= kNumberBits)
        return slot;
    }
  }

  void grow() {
    std::vector<std::uint64_t> old(slots_.size() * 2);
    old.swap(slots_);
    for (const std::uint64_t slot : old)
      if (slot != 0)
        slotFor(slot) = slot;
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1 << 12);
  std::size_t used_ = 0;
};

} // namespace pcat::solver
