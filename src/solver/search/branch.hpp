#pragma once

#include "solver/core/task.hpp"
#include "solver/search/tree.hpp"

namespace pcat::solver {

/// What all the cats of a search left behind, for each cell in reading order.
struct Tracks {
  std::vector<bool> reached;
  std::vector<Harm> deaths; ///< What a cat last died of there.
};

/// The world that is being played, from a node of the tree onward. Its nodes are dropped again when
/// the next branch starts, unless they lead to one that was kept.
class Branch {
public:
  /// A node's cost is its ticks, plus `costOfEffort` for each unit of `effortBetween`.
  Branch(Task& task, Tree& tree, Tick costOfEffort);

  /// Once a branch has succeeded, it is the last: this does nothing.
  void startAt(NodeId node);

  /// Stops early if the cat fails or succeeds.
  void play(Input input, Tick ticks);

  /// Adds the world to the tree as the new tip. Only `input` was played since the old one.
  void addNode(Input input);

  void keepTip() { lastKept_ = tip_; }

  NodeId tip() const { return tip_; }
  const World& world() const { return world_; }
  const Cat& cat() const { return world_.cat; }
  Fate fate() const { return fate_; }
  bool isPlaying() const { return fate_ == Fate::playing; }
  const Tracks& tracks() const { return tracks_; }

private:
  Task& task_;
  Tree& tree_;
  Tick costOfEffort_;
  World world_;
  Fate fate_;
  NodeId tip_ = Tree::kRoot;
  NodeId lastKept_ = Tree::kRoot;
  Tracks tracks_;
};

} // namespace pcat::solver
