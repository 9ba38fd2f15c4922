#pragma once

#include "sim/events.hpp"

#include <compare>

namespace pcat::game {

/// A shake of the pad. Of two, the stronger counts as the greater.
struct Rumble {
  int strength = 0; ///< Percent.
  int milliseconds = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
  friend auto operator<=>(const Rumble&, const Rumble&) = default;
};

/// Most events have none: a pad that shakes all the time says nothing.
Rumble rumbleOf(const Event& event);

} // namespace pcat::game
