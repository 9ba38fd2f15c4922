#pragma once

#include "solver/search/branch.hpp"
#include "solver/search/corridor.hpp"
#include "solver/search/patience.hpp"
#include "solver/search/reach.hpp"
#include "solver/search/variation.hpp"

namespace pcat::solver {

/// How a search goes about its task.
struct Method {
  Tick move = 8;                  ///< For how long `expand` holds an input.
  Tick shortestHold = kQuickHold; ///< For how long `retry` does, at the least.
  Tick costOfEffort = 2;          ///< See `Branch`.
  double patience = 1;            ///< See `Options`.

  // For a search in a `Corridor`, which goes on from its cheapest nodes first.
  int width = 0;        ///< How many of those it tries in each situation.
  Work workPerTick = 0; ///< How much it may spend on them, for each tick of the way.
};

/// Grows a tree of worlds until one of them succeeds. It does that in two ways:
///
/// - `expand` tries every move from a node, and keeps the results that are roughly new. That covers
///   ground quickly, but it treats cats a few px apart as one, and presses only every 8 ticks.
/// - `retry` goes back a little from the edge of what has been reached, and plays that stretch
///   again with a small change. That finds the jumps which need the right px and the right tick.
class Search {
public:
  Search(Task& task, Guide& guide, const World& from, Method method, Corridor* corridor = nullptr);

  Verdict run();

  /// The node that succeeded or, failing that, the one that came nearest.
  NodeId best() const { return best_; }
  Script route() const { return tree_.route(Tree::kRoot, best_); }

  const Tree& tree() const { return tree_; }
  const Reach& reach() const { return reach_; }
  const Tracks& tracks() const { return branch_.tracks(); }

private:
  bool expandCheapest();
  void expand(NodeId node);
  void tryButtons(NodeId node);
  void finishMove(Input input, const Fingerprint& before);
  void tryShot(NodeId node, Input input);

  void retry();
  NodeId rewind(NodeId node);
  bool pauseForActors();
  void improvise();

  void playAndOffer(Hold hold);
  void offer();
  void offer(const Fingerprint& print);
  void noteProgress(Spot& spot, int distance);

  bool isInCorridor(const Cat& cat) const;
  Fingerprint fingerprint();
  Moves& moves();
  std::size_t bytes() const;

  Task& task_;
  Guide& guide_;
  Method method_;
  Corridor* corridor_;
  Tree tree_;
  Branch branch_;
  Frontier frontier_;
  Reach reach_;
  MoveBook moveBook_;
  Variation variation_;
  Patience patience_;
  KeyTable footholds_; ///< The cells that a cat has stood in, at any stage.
  Work spentOnCheapest_ = 0;
  NodeId best_ = Tree::kRoot;
  int bestDistance_ = INT32_MAX;
};

} // namespace pcat::solver
