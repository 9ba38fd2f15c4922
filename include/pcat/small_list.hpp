#pragma once

#include "pcat/assert.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace pcat {

/// A list that never allocates. Adding to a full one fails an assertion.
template <typename T, std::size_t Capacity>
class SmallList {
public:
  // Lists are made on every tick, so the unused items are neither zeroed nor copied.
  SmallList() {}
  SmallList(const SmallList& other) { *this = other; }
  SmallList& operator=(const SmallList& other) {
    if (this != &other) {
      size_ = other.size_;
      std::copy(other.begin(), other.end(), begin());
    }
    return *this;
  }

  void add(const T& item) {
    PCAT_ASSERT(!full());
    items_[size_++] = item;
  }
  void shrinkTo(std::size_t size) {
    PCAT_ASSERT(size <= size_);
    size_ = size;
  }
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
  std::array<T, Capacity> items_;
};

} // namespace pcat
