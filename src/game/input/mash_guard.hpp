#pragma once

#include "game/clock.hpp"

#include <algorithm>

namespace pcat::game {

/// Tells whether the player is still hopping or flapping. The keys for jumping also choose from
/// menus, so the results wait for a pause in them.
class MashGuard {
public:
  /// Longer than a whole jump, from one press to the next.
  static constexpr Duration kPause = std::chrono::seconds{1};

  void notePress() { left_ = kPause; }
  void advance(Duration elapsed) { left_ = std::max(left_ - elapsed, Duration{}); }
  bool mashing() const { return left_ > Duration{}; }

private:
  Duration left_{};
};

} // namespace pcat::game
