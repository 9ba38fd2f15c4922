#pragma once

#include "pcat/fixed.hpp"

#include <cmath>
#include <string_view>

namespace pcat {

/// What one of `unit` comes to in sub-pixels, ticks or millionths, or 0 if it is no unit.
constexpr double scaleOf(std::string_view unit) {
  constexpr double kTicks = kTicksPerSecond;
  if (unit == "px")
    return kPixel;
  if (unit == "px/s")
    return kPixel / kTicks;
  if (unit == "px/s²")
    return kPixel / (kTicks * kTicks);
  if (unit == "s")
    return kTicks;
  if (unit == "ratio")
    return kWhole;
  return unit == "count" || unit == "policy" ? 1 : 0;
}

/// A value in px and seconds, in the simulation's own units.
inline Fixed toFixed(double value, std::string_view unit) {
  return std::llround(value * scaleOf(unit));
}

} // namespace pcat
