#pragma once

#include <chrono>
#include <cstdint>

namespace pcat::game {

using Duration = std::chrono::nanoseconds;

constexpr double toSeconds(Duration time) { return std::chrono::duration<double>(time).count(); }

/// Turns the uneven time between frames into whole ticks. It counts in integers, so the same
/// time gives the same ticks however it is cut up.
class Clock {
public:
  /// After a stall the game skips the time lost, and does not race through it.
  static constexpr Duration kLongestFrame = std::chrono::milliseconds{125};

  /// Lets `elapsed` pass, and returns how many ticks are now due.
  int advance(Duration elapsed);

  /// How far the time is from the last tick to the next, from 0 to 1, for interpolation.
  float fraction() const;

  /// From 50 to 100. A slower game takes fewer ticks a second, and each tick is the same.
  void setSpeed(int percent);

private:
  std::int64_t owed_ = 0;
  int percent_ = 100;
};

} // namespace pcat::game
