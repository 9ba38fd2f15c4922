#pragma once

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

namespace pcat::formats {

/// Where one thread leaves news for another.
template <typename Item>
class Mailbox {
public:
  /// Adds an item, unless an equal one is waiting.
  void add(Item item) {
    const std::lock_guard lock(mutex_);
    if (std::find(items_.begin(), items_.end(), item) == items_.end())
      items_.push_back(std::move(item));
  }

  std::vector<Item> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(items_, {});
  }

private:
  std::mutex mutex_;
  std::vector<Item> items_;
};

} // namespace pcat::formats
