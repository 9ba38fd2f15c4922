#include "solver/search/patience.hpp"

namespace pcat::solver {
namespace {

/// About a third of a second. A level that cannot be won costs little more than this.
constexpr double kFullAllowance = 2'800'000;

/// Getting this many px nearer refills the allowance. Creeping nearer earns a part of it.
constexpr int kMilestone = 8;

constexpr Work kStuckAfter = 5'000;
constexpr Work kLongStuckAfter = 1'400'000;

} // namespace

Patience::Patience(double scale)
    : least_(static_cast<Work>(kFullAllowance * scale)), full_(least_), left_(least_) {}

void Patience::spend(Work work) {
  left_ -= work;
  sinceNearer_ += work;
}

void Patience::noteDistance(int distance) {
  if (distance >= nearest_)
    return;
  nearest_ = distance;
  topUp(least_ / 8);
  if (distance > lastMilestone_ - kMilestone)
    return;

  // A level that gave way only after long trying is likely to do so again.
  full_ = std::clamp(2 * sinceNearer_, full_, 2 * least_);
  topUp(full_);
  lastMilestone_ = distance;
  sinceNearer_ = 0;
}

void Patience::noteNewSpot() { topUp(least_ / 2000); }

void Patience::noteNewFoothold() { topUp(least_ / 10); }

bool Patience::isStuck() const { return sinceNearer_ > kStuckAfter; }

bool Patience::isLongStuck() const { return sinceNearer_ > kLongStuckAfter; }

void Patience::topUp(Work work) { left_ = std::min(left_ + work, full_); }

} // namespace pcat::solver
