#include "solver/frontier.hpp"

#include "sim/hasher.hpp"

namespace pcat::solver {
namespace {

/// The order in which the queues take turns: two for each kind of novelty.
constexpr std::array<std::size_t, 22> kTurns{0, 1, 2, 3, 0, 1, 0, 1, 2, 3, 4,
                                             0, 1, 2, 3, 0, 1, 0, 1, 2, 3, 5};

/// Even the queue that heads for the target tires of a place, slowly.
constexpr std::int64_t kCostOfVisit = 4;

} // namespace

std::optional<Novelty> Frontier::meet(const Fingerprint& print, bool closely) {
  const bool place = seen_[0].beat(print.rough, print.pace);
  const bool moment = print.phase != 0 && seen_[1].beat(print.rough ^ print.phase, print.pace);
  if (place)
    return Novelty::place;
  if (moment)
    return Novelty::moment;
  return closely && seen_[2].beat(print.exact, 0) ? std::optional{Novelty::detail} : std::nullopt;
}

void Frontier::add(int node, Novelty novelty, std::uint64_t situation, std::int64_t promise) {
  const auto kind = static_cast<std::size_t>(novelty);
  const std::int64_t visits = situations_.count(scrambled(situation + kind));
  const auto ticket = static_cast<int>(taken_.size());
  taken_.push_back(false);
  ++waiting_[kind];
  queues_[2 * kind].push({promise + kCostOfVisit * visits, node, ticket});
  queues_[2 * kind + 1].push({(visits << 32) + promise, node, ticket});
}

std::optional<Frontier::Pick> Frontier::take() {
  while (waiting_[0] + waiting_[1] + waiting_[2] > 0) {
    const std::size_t index = kTurns[turn_++ % kTurns.size()];
    if (waiting_[index / 2] == 0)
      continue;
    std::priority_queue<Entry>& queue = queues_[index];
    while (taken_[queue.top().ticket])
      queue.pop();
    taken_[queue.top().ticket] = true;
    --waiting_[index / 2];
    return Pick{queue.top().node, static_cast<Novelty>(index / 2)};
  }
  return std::nullopt;
}

std::size_t Frontier::bytes() const {
  return seen_[0].bytes() + seen_[1].bytes() + seen_[2].bytes() + situations_.bytes() +
         taken_.size() * 2 * sizeof(Entry);
}

} // namespace pcat::solver
