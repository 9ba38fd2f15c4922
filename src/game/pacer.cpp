#include "game/pacer.hpp"

#include <algorithm>
#include <utility>

namespace pcat::game {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kProbeFrames = 20;
constexpr Duration kHoldUp = 2ms;

} // namespace

Pacer::Time Pacer::next(Time now) {
  const Duration interval = now - std::exchange(shown_, now);
  if (probing_) {
    probe(interval);
    return now + (intervals_.size() % 2 == 0 ? kHoldUp : 0ms);
  }
  // A late frame is not made up for with a burst.
  due_ = std::max(due_ + std::chrono::duration_cast<Time::duration>(period_), now);
  return due_;
}

void Pacer::probe(Duration interval) {
  if (interval > period_ * 3)
    return; // The game was idle or busy, which says nothing about the display.
  intervals_.push_back(interval);
  if (intervals_.size() < kProbeFrames)
    return;
  probing_ = false;
  std::sort(intervals_.begin(), intervals_.end());
  const Duration usual = intervals_[kProbeFrames / 2];
  const Duration spread = intervals_[kProbeFrames * 3 / 4] - intervals_[kProbeFrames / 4];
  // The display sets the pace. Ours stays a little quicker, in case vsync ever stops.
  if (spread < kHoldUp / 2)
    period_ = std::min(period_, usual * 9 / 10);
}

} // namespace pcat::game
