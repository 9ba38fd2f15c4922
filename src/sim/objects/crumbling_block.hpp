#pragma once

// A crumbling block cracks when stood on, falls a moment later, and comes back after a while.

#include "pcat/small_list.hpp"
#include "sim/fields.hpp"
#include "sim/tuning/tuning.hpp"

namespace pcat {

struct StepContext;

/// A crumbling block that has been stood on.
struct Crack {
  CellPos cell;
  Tick since;

  friend bool operator==(const Crack&, const Crack&) = default;

  constexpr auto fields() const {
    return std::tuple{field(cell), field<Meaning::timestamp>(since)};
  }

  bool fallenAt(Tick tick, const Tuning& tuning) const {
    return tick - since > tuning.crumble_time;
  }
};

/// Oldest first. When it is full, the oldest blocks come back early to make room.
using Cracks = SmallList<Crack, 24>;

/// Lets blocks fall and come back.
void ageCracks(StepContext& context);

/// Starts the crumbling of the blocks that the cat stands on.
void crackFloor(StepContext& context);

} // namespace pcat
