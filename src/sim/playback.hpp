#pragma once

#include "sim/step.hpp"

namespace pcat {

/// Where `script` leads from `world`.
inline World played(World world, const Level& level, const Tuning& tuning, const Script& script) {
  Events unheard;
  for (const Hold& hold : script)
    for (Tick tick = 0; tick < hold.ticks; ++tick)
      step(world, level, tuning, hold.input, unheard);
  return world;
}

} // namespace pcat
