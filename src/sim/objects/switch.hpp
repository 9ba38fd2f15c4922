#pragma once

// A switch opens the doors that have its name, for good or for a time.

#include "sim/fields.hpp"

#include <limits>
#include <optional>

namespace pcat {

class LevelMap;
struct StepContext;

/// The state of all the doors of one name.
struct Door {
  static constexpr Tick kForever = std::numeric_limits<Tick>::max();

  Tick openUntil = -1; ///< The last tick on which they are open.
  Tick duration = 0;   ///< The whole time that the last switch gave, or 0 for good.

  friend bool operator==(const Door&, const Door&) = default;

  constexpr auto fields() const {
    return std::tuple{field<Meaning::deadline>(openUntil), field<Meaning::statistic>(duration)};
  }
  constexpr bool survivesDeath() const { return openUntil == kForever; }
  constexpr bool isOpenAt(Tick tick) const { return tick <= openUntil; }
};

/// The ticks for which the switch in that cell opens its doors, or nothing if it is for good.
std::optional<Fixed> switchTime(const LevelMap& map, CellPos cell);

/// Counts the latest timed door down. A door never shuts on the cat: it waits until that has left.
void updateDoors(StepContext& context);

} // namespace pcat
