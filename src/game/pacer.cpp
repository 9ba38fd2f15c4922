#include "game/pacer.hpp"

#include <algorithm>

namespace pcat::game {
namespace {

constexpr double kUsualRate = 60;

/// Our pace is a shade quicker than the display's, so that vsync is always the one that waits.
constexpr double kLead = 1.005;

} // namespace

Pacer::Time Pacer::next(Time now) {
  const std::chrono::duration<double> seconds{1 / (rate_ > 0 ? rate_ * kLead : kUsualRate)};
  const auto period = std::chrono::duration_cast<Time::duration>(seconds);
  // Half a frame is made up for, so that one late frame does not push the next past its blank.
  // More is not, which would be a burst.
  due_ = std::max(due_ + period, now - period / 2);
  return std::max(due_, now);
}

} // namespace pcat::game
