#include "game/clock.hpp"

#include "pcat/fixed.hpp"

namespace pcat::game {
namespace {

/// One tick, in the unit of `owed_`: nanoseconds times ticks a second times percent.
constexpr std::int64_t kOneTick = std::int64_t{100} * Duration::period::den;

} // namespace

int Clock::advance(Duration elapsed) {
  owed_ += std::clamp(elapsed, Duration{}, kLongestFrame).count() * kTicksPerSecond * percent_;
  const auto ticks = static_cast<int>(owed_ / kOneTick);
  owed_ %= kOneTick;
  return ticks;
}

float Clock::fraction() const { return static_cast<float>(owed_) / static_cast<float>(kOneTick); }

void Clock::setSpeed(int percent) { percent_ = std::clamp(percent, 50, 100); }

} // namespace pcat::game
