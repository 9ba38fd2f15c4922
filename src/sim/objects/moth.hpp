#pragma once

// A moth gives back a pounce that is spent. It flies off, and returns after a while.

#include "sim/fields.hpp"

namespace pcat {

struct Moth {
  Tick awayUntil = -1; ///< The last tick on which it is gone.

  friend bool operator==(const Moth&, const Moth&) = default;

  constexpr auto fields() const { return std::tuple{field<Meaning::deadline>(awayUntil)}; }
  static constexpr bool survivesDeath() { return false; }
  constexpr bool isAwayAt(Tick tick) const { return tick <= awayUntil; }
};

} // namespace pcat
