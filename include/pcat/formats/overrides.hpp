#pragma once

#include "pcat/sim/tuning_sheet.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

/// Applies one NAME=VALUE. `hit_policy` also takes first, last or mean. Throws an `InputError`
/// for `file` and `line` if the name is unknown, or the value is no number in its range.
void applyOverride(TuningSheet& sheet, std::string_view assignment, std::string_view file = "--set",
                   int line = 0);

/// The shortest NAME=VALUE that gives exactly this constant's value.
std::string writeOverride(const TuningSheet& sheet, const Constant& constant);

/// NAME=VALUE for each constant in which `sheet` differs from `base`.
std::vector<std::string> changesFrom(const TuningSheet& base, const TuningSheet& sheet);

} // namespace pcat::formats
