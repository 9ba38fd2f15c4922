#pragma once

#include "pcat/sim/events.hpp"
#include "pcat/sim/input.hpp"
#include "pcat/sim/level.hpp"
#include "pcat/sim/tuning.hpp"
#include "pcat/sim/world.hpp"

namespace pcat {

/// Advances `world` by one tick, and replaces `events` with what happened. It allocates nothing.
///
/// A dead cat comes back at its checkpoint after `respawn_time`, except in endless mode, where a
/// death ends the run. A world that is won stays as it is.
void step(World& world, const Level& level, const Tuning& tuning, Input input, Events& events);

} // namespace pcat
