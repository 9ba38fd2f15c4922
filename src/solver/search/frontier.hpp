#pragma once

#include "solver/search/fingerprint.hpp"
#include "solver/search/key_table.hpp"
#include "solver/search/tree.hpp"

#include <optional>
#include <queue>

namespace pcat::solver {

/// Gives out the waiting node with the lowest rank. Of equals, the older one comes first.
class NodeQueue {
public:
  struct Entry {
    std::int64_t rank;
    std::int64_t tieBreak;
    NodeId node;
    std::uint64_t situation;

    bool operator<(const Entry& other) const {
      return std::tie(rank, tieBreak, node) > std::tie(other.rank, other.tieBreak, other.node);
    }
  };

  void push(const Entry& entry) { entries_.push(entry); }

  /// Skips the nodes that are marked in `done`.
  std::optional<Entry> pop(const std::vector<bool>& done);

  std::size_t bytes() const { return entries_.size() * sizeof(Entry); }

private:
  std::priority_queue<Entry> entries_;
};

/// Remembers which worlds have been seen, and picks the node to try every move from next.
class Frontier {
public:
  /// With a `width`, the cheapest nodes go first, up to that many in each situation. That finds a
  /// good route, where the other orders only find a route soon.
  explicit Frontier(int width) : width_(width) {}

  /// A node that may be worth going on from.
  struct Candidate {
    NodeId node;
    Fingerprint print;
    Tick cost;     ///< Of the route to it.
    int distance;  ///< In px, by the `Guide`.
    int lead;      ///< How many of those px it is ahead of the middle of its cell.
    Tick timeLeft; ///< See `Guide::timeLeft`.
  };

  /// Keeps the candidate if it is new in some way, and says so.
  bool offer(const Candidate& candidate);

  /// Each node comes out of these two at most once.
  std::optional<NodeId> takeCheapest();
  std::optional<NodeId> takeNext();

  std::size_t bytes() const;

private:
  std::int64_t crowdAhead(const Candidate& candidate);

  int width_;
  KeyTable motions_;  ///< The best pace for each.
  KeyTable moments_;  ///< Likewise.
  KeyTable hurries_;  ///< The most time left, for each motion and each situation.
  KeyTable paces_;    ///< The best pace for each situation.
  KeyTable costs_;    ///< The lowest cost for each moment, negated.
  KeyTable arrivals_; ///< How many nodes were kept in each situation.
  KeyTable taken_;    ///< How many `takeCheapest` has given out in each.

  NodeQueue cheapest_;
  NodeQueue nearest_; ///< To the target. This finds a direct way fast.
  NodeQueue rarest_;  ///< By situation. This gets out of dead ends, and through mazes.
  bool nearestIsNext_ = true;
  std::vector<bool> done_;
};

} // namespace pcat::solver
