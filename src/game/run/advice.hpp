#pragma once

#include "game/run/run.hpp"

namespace pcat::game {

enum class Advice : std::uint8_t { none, rewind, help };

/// What to tell a player who keeps falling: once of rewinding, and now and then of the pause menu's
/// help. Each lasts for a few seconds after the death that calls for it.
inline Advice adviceFor(const Run& run) {
  constexpr int kDeathsToRewind = 2;
  constexpr int kDeathsToHelp = 8;
  const World& world = run.world();
  if (world.deaths == 0 || run.over() || world.tick - world.diedAt > 4 * kTicksPerSecond)
    return Advice::none;
  if (world.deaths % kDeathsToHelp == 0)
    return Advice::help;
  return world.deaths == kDeathsToRewind ? Advice::rewind : Advice::none;
}

} // namespace pcat::game
