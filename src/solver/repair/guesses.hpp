#pragma once

#include "sim/input.hpp"
#include "solver/repair/changes.hpp"

// Bold changes that might win a lost level. `fit` takes the first that does, and pares it down.
// They change only constants that follow the tempo.
namespace pcat::solver {

/// For each of the `given` values, the level's own constants at the tempo that goes with it.
/// With one value given, that is the same game played faster or slower.
std::vector<Changes> tempoGuesses(const Level& level, const Changes& given);

/// Higher jumps, a faster run and the like, from mild to wild. `route` is the nearest that the cat
/// came to winning under `sheet`, and shows which other constants are worth moving.
std::vector<Changes> blindGuesses(const Level& level, const TuningSheet& sheet,
                                  const Script& route);

} // namespace pcat::solver
