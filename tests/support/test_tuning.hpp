#pragma once

#include "sim/tuning/tuning_sheet.hpp"

namespace pcat::test {

/// The tests' own value for every constant, so they stay green whatever config.hpp holds.
/// The cat runs 1 px a tick, and gravity adds 0.1 px a tick to its speed on every tick.
TuningSheet testSheet();

/// The same under the rules of format 1, which old replays are played by.
TuningSheet format1Sheet();

bool isInFormat1(const Constant& constant);
bool hasTestValue(const Constant& constant);

/// Throws if there is no such constant.
void set(TuningSheet& sheet, std::string_view name, double value);

} // namespace pcat::test
