#pragma once

#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/level.hpp"
#include "sim/tuning/tuning.hpp"
#include "sim/world.hpp"

namespace pcat {

/// Advances `world` by one tick, and replaces `events` with what happened. It allocates nothing.
/// tick.cpp lists the phases of a tick.
///
/// A dead cat comes back at its checkpoint after `respawn_time`, except in endless mode, where a
/// death ends the run. A world that is won stays as it is.
void step(World& world, const Level& level, const Tuning& tuning, const Input& input,
          Events& events);

} // namespace pcat
