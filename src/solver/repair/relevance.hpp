#pragma once

#include "sim/input.hpp"
#include "solver/repair/changes.hpp"

namespace pcat::solver {

/// Those of `changes` that, each made to `sheet` by itself, alter what `route` does to the cat.
/// It takes one replay for each, which is nothing beside a search.
Changes feltAlong(const Script& route, const Level& level, const TuningSheet& sheet,
                  const Changes& changes);

} // namespace pcat::solver
