#pragma once

#include "game/clock.hpp"

namespace pcat::game {

/// Says when to start each frame. Where vsync works it never holds one up, and where a driver
/// accepts vsync and ignores it, it keeps the display's pace instead.
class Pacer {
public:
  using Time = std::chrono::steady_clock::time_point;

  /// Gives the display's frames a second. With 0, for none to follow, there are 60.
  void follow(double rate) { rate_ = rate; }

  /// A frame was shown at `now`. Returns when to begin the next.
  Time next(Time now);

private:
  double rate_ = 0;
  Time due_{};
};

} // namespace pcat::game
