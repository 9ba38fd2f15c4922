#pragma once

#include "sim/tuning/tuning_sheet.hpp"

#include <vector>

namespace pcat::formats {

/// A row of assets/history/constants.txt.
struct ConstantHistory {
  const Constant* constant = nullptr;
  double before = 0;  ///< Plays as the game did before the constant existed.
  double shipped = 0; ///< The default that it first had.
};

/// The first release had the constants of this many rows.
constexpr std::size_t kFirstConstants = 43;

/// Every row, oldest first.
const std::vector<ConstantHistory>& constantHistory();

/// The rules of the first release, whatever config.hpp holds now. A replay starts from these, and
/// names what was different when it was recorded.
TuningSheet firstRules();

/// Each constant at the default that it first had.
TuningSheet shippedRules();

} // namespace pcat::formats
