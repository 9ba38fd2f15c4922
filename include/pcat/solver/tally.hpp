#pragma once

#include <cstdint>
#include <vector>

namespace pcat::solver {

/// Counts how often each well-mixed 64-bit key has been seen. The search does this millions of
/// times a second, so it is one flat array, with the count in the low bits of each key.
class Tally {
public:
  /// Counts `key` once more, and gives its count from before.
  unsigned add(std::uint64_t key) {
    if (2 * used_ > slots_.size())
      grow();
    std::uint64_t& slot = slotFor(key);
    if (slot == 0) {
      slot = key & ~kCountBits;
      ++used_;
    }
    const auto before = static_cast<unsigned>(slot & kCountBits);
    slot += before < kCountBits ? 1 : 0;
    return before;
  }

private:
  static constexpr std::uint64_t kCountBits = 0xFFF;

  std::uint64_t& slotFor(std::uint64_t key) {
    std::size_t index = key >> 32;
    for (;; ++index) {
      std::uint64_t& slot = slots_[index & (slots_.size() - 1)];
      if (slot == 0 || (slot ^ key) <= kCountBits)
        return slot;
    }
  }

  void grow() {
    std::vector<std::uint64_t> old(slots_.size() * 4);
    old.swap(slots_);
    for (const std::uint64_t slot : old)
      if (slot != 0)
        slotFor(slot) = slot;
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1 << 12);
  std::size_t used_ = 0;
};

} // namespace pcat::solver
