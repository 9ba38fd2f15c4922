#pragma once

#include "solver/search/frontier.hpp"
#include "solver/search/guide.hpp"

namespace pcat::solver {

/// A cell that the cat has been in, in one form and at one stage of the level.
struct Spot {
  CellPos cell;
  int stage;
  Form form;
  int distance = INT32_MAX;     ///< From the target, in px.
  NodeId nearest = Tree::kRoot; ///< The node here that has that distance.
  NodeId latest = Tree::kRoot;  ///< Another one here, for variety.
  bool stood = false;
  int tries = 0; ///< How often it was picked to get further from.

  bool isNew() const { return distance == INT32_MAX; }
};

/// Where the cat has got to, and where the edge of that is.
class Reach {
public:
  Reach(const Level& level, Guide& guide) : level_(level), guide_(guide) {}

  /// The spot of this cat, which is added if need be.
  Spot& spotOf(const Cat& cat, int stage);

  const std::vector<Spot>& spots() const { return spots_; }

  /// Picks a spot to try to get further from. Spots at the edge that are nearest to the target get
  /// most of the picks, but every spot gets some. There must be at least one.
  const Spot& pick();

  std::size_t bytes() const { return numbers_.bytes() + spots_.size() * sizeof(Spot); }

private:
  struct Turn {
    std::int64_t due; ///< The lowest goes next.
    std::int64_t interval;
    int spot;

    bool operator<(const Turn& other) const {
      return due != other.due ? due > other.due : spot > other.spot;
    }
  };

  void shareOutTurns();
  bool isAtEdge(const Spot& spot);
  bool hasVisited(const Spot& like, CellPos cell) const;

  const Level& level_;
  Guide& guide_;
  KeyTable numbers_;
  std::vector<Spot> spots_;
  std::priority_queue<Turn> turns_;
  std::size_t picksLeft_ = 0; ///< Until the edge is worked out again.
};

} // namespace pcat::solver
