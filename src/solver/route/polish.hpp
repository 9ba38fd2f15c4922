#pragma once

#include "solver/search/guide.hpp"

namespace pcat::solver {

/// Turns a route that works into one of that style. If the task must stop, it gives what it has.
Script polished(Task& task, Guide& guide, const World& from, Script route, Style style);

} // namespace pcat::solver
