#pragma once

#include <algorithm>
#include <cstdint>

namespace pcat {

/// A length in sub-pixels, or a speed in sub-pixels per tick. The simulation has no floats.
using Fixed = std::int64_t;
using Tick = std::int32_t;

constexpr Tick kTicksPerSecond = 120;

/// A multiple of 120², so that round figures in px/s and px/s² are whole numbers per tick.
constexpr Fixed kPixel = 144'000;
constexpr Fixed kTile = 16 * kPixel;

/// Nothing moves faster than 4,000 px/s along an axis.
constexpr Fixed kSpeedLimit = 4000 * kPixel / kTicksPerSecond;

/// Ratios are counted in millionths.
constexpr Fixed kWhole = 1'000'000;

constexpr int sign(Fixed value) { return (value > 0) - (value < 0); }
constexpr Fixed magnitude(Fixed value) { return value < 0 ? -value : value; }

/// Rounds toward zero, which treats left and right alike.
constexpr Fixed scaled(Fixed value, Fixed ratio) { return value * ratio / kWhole; }

/// Division that rounds down, for negative numbers too. The divisor is positive.
constexpr Fixed floorDivide(Fixed value, Fixed divisor) {
  return (value < 0 ? value - divisor + 1 : value) / divisor;
}

/// `value` moved toward `target` by at most `step`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
  return std::clamp(target, value - step, value + step);
}

/// The column or row that a coordinate lies in.
constexpr int cellOf(Fixed coordinate) { return static_cast<int>(floorDivide(coordinate, kTile)); }

/// For traces and drawing only.
constexpr double toPixels(Fixed length) { return static_cast<double>(length) / kPixel; }

} // namespace pcat
