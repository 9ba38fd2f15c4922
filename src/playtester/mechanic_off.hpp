#pragma once

// A level's header can name the mechanic that it is about. It should not be winnable without it.

#include "sim/level.hpp"

#include <optional>

namespace pcat::playtester {

/// The words that `mechanic:` takes.
std::vector<std::string_view> mechanicWords();

/// The level with the mechanic that it names switched off, or nothing if that is not one of those
/// words. Any constants that this changes are in the result's own tuning.
std::optional<Level> withoutItsMechanic(const Level& level);

} // namespace pcat::playtester
