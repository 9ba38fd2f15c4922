#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace pcat {

/// A list that never allocates. Once it holds `Capacity` items, it ignores further ones.
template <typename T, std::size_t Capacity>
class SmallList {
public:
  void add(const T& item) {
    if (!full())
      items_[size_++] = item;
  }
  void shrinkTo(std::size_t size) { size_ = size; }
  void clear() { size_ = 0; }

  template <typename Predicate>
  void removeIf(Predicate unwanted) {
    size_ = std::remove_if(begin(), end(), unwanted) - begin();
  }

  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  std::size_t size() const { return size_; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  const T& back() const { return items_[size_ - 1]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

  friend bool operator==(const SmallList& a, const SmallList& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  std::size_t size_ = 0;
  std::array<T, Capacity> items_; // Left unset: lists are made afresh on every tick.
};

} // namespace pcat
