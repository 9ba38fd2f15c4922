#pragma once

#include "sim/world.hpp"

namespace pcat::game {

/// Notices a cat that has got nowhere for some seconds, away from where it would come back.
class StuckWatch {
public:
  static constexpr Tick kPatience = 6 * kTicksPerSecond;

  /// Call it after each tick.
  void notice(const World& world) {
    const Box cat = world.cat.box();
    const bool atCheckpoint = gapBetween(cat, world.checkpoint.box()) < kRoom;
    if (world.status != Status::playing || world.cat.aiming() || atCheckpoint ||
        gapBetween(cat, anchor_) > kRoom) {
      anchor_ = cat;
      ticks_ = 0;
    }
    ticks_ = std::min(ticks_ + 1, kPatience);
  }

  bool stuck() const { return ticks_ == kPatience; }

private:
  /// Enough to jump about in.
  static constexpr Fixed kRoom = 4 * kTile;

  Box anchor_{};
  Tick ticks_ = 0;
};

} // namespace pcat::game
