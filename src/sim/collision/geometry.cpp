#include "pcat/geometry.hpp"

#include <bit>

namespace pcat {
namespace {

/// Newton's method from above, which settles on the root rounded down.
Fixed squareRoot(Fixed square) {
  Fixed root = Fixed{1} << (std::bit_width(static_cast<std::uint64_t>(square)) + 1) / 2;
  while (root > square / root)
    root = (root + square / root) / 2;
  return root;
}

/// The sine of 0 to 90 degrees by its Taylor series, since libm differs between machines.
Fixed sine(int centidegrees) {
  constexpr int kRightAngle = 9000;
  constexpr Fixed kHalfPi = 421'657'428; // Times kUnit.
  if (centidegrees == kRightAngle)
    return kUnit;
  const Fixed angle = kHalfPi * centidegrees / kRightAngle;
  Fixed sum = 0;
  for (Fixed term = angle, n = 2; term != 0; n += 2) {
    sum += term;
    term = -term * angle / kUnit * angle / kUnit / (n * (n + 1));
  }
  return sum;
}

} // namespace

Vec directionOf(Vec v) {
  if (v == Vec{})
    return v;
  // A short vector is stretched first, or its rounded length would bend it.
  while (std::max(magnitude(v.x), magnitude(v.y)) < kUnit)
    v = v * 2;
  while (std::max(magnitude(v.x), magnitude(v.y)) > 4 * kUnit)
    v = v / 2;
  return v * kUnit / squareRoot(dot(v, v));
}

Vec directionAt(int centidegrees) {
  const int within = centidegrees % 9000;
  Vec direction{sine(9000 - within), -sine(within)};
  for (int quarter = centidegrees / 9000; quarter > 0; --quarter)
    direction = {direction.y, -direction.x};
  return direction;
}

} // namespace pcat
