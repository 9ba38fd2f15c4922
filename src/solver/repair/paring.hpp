#pragma once

#include "solver/repair/trials.hpp"

namespace pcat::solver {

/// `level` is lost under `base`, and was won by `win` with `cure` on top. Gives a part of `cure`
/// that is still enough: as few of its constants as will do, each moved as little as will do.
Changes pareDown(const Changes& cure, const Result& win, const Level& level, const Changes& base,
                 TrialRunner& runner);

} // namespace pcat::solver
