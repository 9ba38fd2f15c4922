#pragma once

#include "sim/input.hpp"
#include "sim/level.hpp"

#include <optional>

namespace pcat::test {

/// A level that is known to be winnable, and barely so: it is built round a random script, with a
/// hazard in all the air that the script avoids by 2 px.
struct Gauntlet {
  std::vector<std::string> rows;
  Level level;
  Script script; ///< It wins. Each line lasts four ticks or more.
};

/// Some seeds give none: the terrain is no level, the script got nowhere, or the hazards turned a
/// creature into its way.
std::optional<Gauntlet> buildGauntlet(std::uint64_t seed, const Tuning& tuning);

} // namespace pcat::test
