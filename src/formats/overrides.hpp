#pragma once

#include "sim/tuning/tuning_sheet.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

/// Reads one NAME=VALUE. `hit_policy` also takes first, last or mean. Throws an `InputError`
/// for `file` and `line` if the name is unknown, or the value is no number in its range.
Override parseOverride(std::string_view assignment, std::string_view file, int line);

/// Each NAME=VALUE of a line, up to any `;`. Spaces round the = and commas between them are
/// dropped.
std::vector<std::string> splitAssignments(std::string_view line);

/// Reads a tuning file: one NAME=VALUE a line, with `;` comments. Throws `InputError`.
std::vector<Override> parseTuningFile(std::string_view text, std::string_view file);

/// The shortest NAME=VALUE that gives exactly this constant's value.
std::string writeOverride(const TuningSheet& sheet, const Constant& constant);

/// NAME=VALUE for each constant in which `sheet` differs from `base`.
std::vector<std::string> changesFrom(const TuningSheet& base, const TuningSheet& sheet);

} // namespace pcat::formats
