#include "solver/search/frontier.hpp"

#include "solver/search/key.hpp"

namespace pcat::solver {
namespace {

// What makes a node less promising. Time counts for little if only a verdict is wanted, so that a
// wait for a lift is no handicap. Crowding makes the search leave a dead end, little by little.
constexpr std::int64_t kPerPixel = 16;
constexpr std::int64_t kPerTick = 1;
constexpr std::int64_t kPerTickIfItCounts = 8;
constexpr std::int64_t kPerCatAhead = 32;

/// Speed that took a while to build is worth going back for, up to a point: between rubber walls
/// there is no end to it.
constexpr std::int64_t kPerPace = 64;
constexpr int kAmplePace = 64;

} // namespace

std::optional<NodeQueue::Entry> NodeQueue::pop(const std::vector<bool>& done) {
  while (!entries_.empty()) {
    const Entry entry = entries_.top();
    entries_.pop();
    if (!done[entry.node])
      return entry;
  }
  return std::nullopt;
}

bool Frontier::offer(const Candidate& candidate) {
  const Fingerprint& print = candidate.print;
  const bool hurried = candidate.timeLeft > 0 && hurries_.beat(print.motion, candidate.timeLeft);
  const bool isNew = moments_.beat(print.moment, print.pace) || hurried;
  // A cat runs about a px in a tick, so a lead makes up for that much of its cost.
  const Tick fairCost = candidate.cost - candidate.lead;
  const bool cheaper = width_ > 0 && costs_.beat(print.moment, -fairCost);
  if (!isNew && !cheaper)
    return false;

  done_.resize(std::max<std::size_t>(done_.size(), candidate.node + 1));
  if (width_ > 0)
    cheapest_.push({.rank = fairCost, .node = candidate.node, .situation = print.situation});
  if (!isNew)
    return true;

  const std::int64_t crowd = crowdAhead(candidate);
  const std::int64_t promise = kPerPixel * candidate.distance +
                               (width_ > 0 ? kPerTickIfItCounts : kPerTick) * candidate.cost -
                               kPerTickIfItCounts * candidate.timeLeft -
                               kPerPace * std::min(print.pace, kAmplePace);
  nearest_.push({.rank = promise + kPerCatAhead * crowd, .node = candidate.node});
  rarest_.push({.rank = crowd, .tieBreak = promise, .node = candidate.node});
  return true;
}

/// Roughly, how many cats were kept in this situation before. One with more time left or more
/// speed than all of those goes to the front.
std::int64_t Frontier::crowdAhead(const Candidate& candidate) {
  const Fingerprint& print = candidate.print;
  if (candidate.timeLeft > 0 && hurries_.beat(print.situation, candidate.timeLeft))
    return 0;
  if (print.pace > 0 && paces_.beat(print.situation, print.pace))
    return 0;
  // A cat that moves as none has before never waits behind the many that differ only in when they
  // came. Those are counted apart, and double.
  const bool newMotion = motions_.beat(print.motion, print.pace);
  const std::int64_t earlier = arrivals_.at(keyOf(print.situation, newMotion))++;
  return newMotion ? earlier : 2 * earlier;
}

std::optional<NodeId> Frontier::takeCheapest() {
  while (const std::optional<NodeQueue::Entry> entry = cheapest_.pop(done_)) {
    if (taken_.at(entry->situation)++ < width_) {
      done_[entry->node] = true;
      return entry->node;
    }
  }
  return std::nullopt;
}

std::optional<NodeId> Frontier::takeNext() {
  const std::optional<NodeQueue::Entry> entry = (nearestIsNext_ ? nearest_ : rarest_).pop(done_);
  nearestIsNext_ = !nearestIsNext_;
  if (!entry)
    return std::nullopt;
  done_[entry->node] = true;
  return entry->node;
}

std::size_t Frontier::bytes() const {
  return motions_.bytes() + moments_.bytes() + hurries_.bytes() + paces_.bytes() + costs_.bytes() +
         arrivals_.bytes() + taken_.bytes() + cheapest_.bytes() + nearest_.bytes() +
         rarest_.bytes();
}

} // namespace pcat::solver
