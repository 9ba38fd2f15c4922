#pragma once

#include "sim/level.hpp"

#include <vector>

namespace pcat::solver {

/// Values that are laid over a level's own constants, as --set and --tuning are. Later ones win.
using Changes = std::vector<Override>;

/// The level's own constants, with `changes` on top.
TuningSheet sheetOf(const Level& level, const Changes& changes);

bool sets(const Changes& changes, const Constant& constant);

/// `changes` with `more` on top: one value for each constant, in the order of config.hpp.
Changes merged(const Changes& changes, const Changes& more);

Changes without(Changes changes, const Constant& constant);

/// For a name that is written in the source, and so must exist.
const Constant& constantNamed(std::string_view name);

} // namespace pcat::solver
