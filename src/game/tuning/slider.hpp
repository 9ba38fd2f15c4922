#pragma once

#include "sim/tuning/tuning_sheet.hpp"

// Between a constant's values and the places on its slider.
namespace pcat::game {

/// Where a value lies on its slider, from 0 to 1. Wide ranges are bent to give usual values room.
float sliderPosition(const Constant& constant, double value);

/// The notch nearest to that position.
double sliderValue(const Constant& constant, float position);

/// The next notch above `value` for a `direction` of 1, and below it for -1.
double nudged(const Constant& constant, double value, int direction);

} // namespace pcat::game
