#pragma once

#include "game/clock.hpp"

#include <vector>

namespace pcat::game {

/// Says when to start each frame: 60 times a second, or as the display does if vsync works.
///
/// A driver can accept vsync and ignore it, and SFML tells neither that nor the display's rate. So
/// the first frames run free, with every second one held up a little. Real vsync evens that out.
class Pacer {
public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Pacer(bool vsync = false) : probing_(vsync) {}

  /// A frame was shown at `now`. Returns when to begin the next.
  Time next(Time now);

private:
  void probe(Duration interval);

  bool probing_;
  std::vector<Duration> intervals_;
  Duration period_ = Duration{std::chrono::seconds{1}} / 60;
  Time shown_{};
  Time due_{};
};

} // namespace pcat::game
