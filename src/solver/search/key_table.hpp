#pragma once

#include <cstdint>
#include <vector>

namespace pcat::solver {

/// A number for each well-mixed key. It is a `std::unordered_map` in one flat array, because the
/// search asks millions of times a second.
class KeyTable {
public:
  /// The key's number, which is `first` if the key is new. It stays valid until the next call.
  int& at(std::uint64_t key, int first = 0) {
    if (2 * used_ > slots_.size())
      grow();
    Slot& slot = slots_[indexOf(key)];
    if (!slot.used) {
      slot = {key, first, true};
      ++used_;
    }
    return slot.number;
  }

  bool contains(std::uint64_t key) const { return slots_[indexOf(key)].used; }

  /// Keeps the key's highest score, and says whether this one is the first or a new best.
  bool beat(std::uint64_t key, int score) {
    int& best = at(key, score - 1);
    if (score <= best)
      return false;
    best = score;
    return true;
  }

  std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
  struct Slot {
    std::uint64_t key = 0;
    int number = 0;
    bool used = false;
  };

  /// The slot that has the key, or the free one where it belongs. The size is a power of two.
  std::size_t indexOf(std::uint64_t key) const {
    const std::size_t last = slots_.size() - 1;
    std::size_t index = key & last;
    while (slots_[index].used && slots_[index].key != key)
      index = (index + 1) & last;
    return index;
  }

  void grow() {
    std::vector<Slot> old(slots_.size() * 2);
    old.swap(slots_);
    for (const Slot& slot : old)
      if (slot.used)
        slots_[indexOf(slot.key)] = slot;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t used_ = 0;
};

} // namespace pcat::solver
