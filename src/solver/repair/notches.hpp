#pragma once

#include "sim/tuning/tuning_sheet.hpp"

#include <vector>

// A constant's notches are the round values that a person would type, about 2% apart, from the
// least that it takes to the most. Sliders stop at them, and `range` and `fit` try only them.
namespace pcat::solver {

double nearestNotch(const Constant& constant, double value);

/// The notches met on the way from `from`, which is left out, to `to`, which is not.
std::vector<double> notchesBetween(const Constant& constant, double from, double to);

} // namespace pcat::solver
