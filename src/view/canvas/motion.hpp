#pragma once

#include "view/pixels/point.hpp"

#include <algorithm>
#include <cstdint>

// Repeatable random numbers, and the curves that animations are made from.

namespace pcat::view {

/// A number from 0 up to 1 that looks random, and is always the same for the same arguments.
/// Scenery is scattered with it, so none has to be stored.
constexpr double chance(std::int64_t a, std::int64_t b = 0, std::int64_t c = 0) {
  std::uint64_t bits = 0;
  for (const std::int64_t part : {a, b, c}) {
    bits = (bits + static_cast<std::uint64_t>(part) + 1) * 0x9e3779b97f4a7c15;
    bits ^= bits >> 29;
  }
  return static_cast<double>(bits * 0x9e3779b97f4a7c15 >> 40) / (1 << 24);
}

/// Swings from -1 to 1 and back once in each `period`.
inline double wave(double at, double period, double phase = 0) {
  return std::sin((at / period + phase) * kTurn);
}

/// From 0 up to 1, again and again.
inline double cycle(double at) { return at - std::floor(at); }

/// 0 up to `from` and 1 past `to`, with a soft start and a soft end.
constexpr double ramp(double at, double from, double to) {
  const double share = std::clamp((at - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

/// The ringing of something struck `seconds` ago: 1 at first, then ever smaller swings about 0.
inline double ringing(double seconds) { return std::exp(-9 * seconds) * std::cos(26 * seconds); }

/// Moves `value` toward `target` at the same pace whatever the frame rate. `rate` is per second.
template <typename T>
void ease(T& value, T target, double rate, double seconds) {
  value = mix(value, target, 1 - std::exp(-rate * seconds));
}

} // namespace pcat::view
