#include "solver/repair/notches.hpp"

#include <algorithm>
#include <cmath>

namespace pcat::solver {
namespace {

/// Counting in these keeps every notch a short decimal.
using Hundredths = std::int64_t;

Hundredths finestGap(const Constant& constant) {
  if (constant.unit == "px/s²")
    return 500;
  if (constant.unit == "px/s" || constant.whole())
    return 100;
  return constant.unit == "px" ? 50 : 1;
}

/// 2 from 100 up, 5 from 200, 10 from 500, 20 from 1000, and so on.
Hundredths roundGap(Hundredths value) {
  Hundredths scale = 1;
  while (value >= 1000 * scale)
    scale *= 10;
  if (value >= 500 * scale)
    return 10 * scale;
  if (value >= 200 * scale)
    return 5 * scale;
  return value >= 100 ? 2 * scale : 1;
}

std::vector<double> notchesOf(const Constant& constant) {
  std::vector<double> notches{constant.min};
  for (Hundredths at = 0; notches.back() < constant.max;) {
    at += std::max(finestGap(constant), roundGap(at));
    if (const double value = static_cast<double>(at) / 100; value > constant.min)
      notches.push_back(std::min(value, constant.max));
  }
  return notches;
}

} // namespace

double nearestNotch(const Constant& constant, double value) {
  return std::ranges::min(notchesOf(constant), {},
                          [value](double notch) { return std::abs(notch - value); });
}

std::vector<double> notchesBetween(const Constant& constant, double from, double to) {
  std::vector<double> notches = notchesOf(constant);
  std::erase_if(notches, [&](double notch) {
    return notch <= std::min(from, to) || notch >= std::max(from, to);
  });
  if (to < from)
    std::ranges::reverse(notches);
  if (to != from)
    notches.push_back(to);
  return notches;
}

} // namespace pcat::solver
