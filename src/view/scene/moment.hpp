#pragma once

#include "sim/world.hpp"

namespace pcat::view {

/// The instant that a frame shows, which lies between two ticks.
struct Moment {
  const World& before; ///< May be `now` itself, to show that tick exactly.
  const World& now;
  const Tuning& tuning;
  double blend = 1; ///< 0 is `before` and 1 is `now`.

  /// The cat of `now`, at its position in between. A respawn is a cut, and is not blended.
  Cat cat() const;

  Box boxOf(const Actor& actor) const;

  /// Since the level began.
  double seconds() const;
};

} // namespace pcat::view
