#pragma once

#include "sim/input.hpp"
#include "sim/world.hpp"

#include <deque>

namespace pcat::solver {

/// A node's number in its tree.
using NodeId = int;

/// The worlds that a search has kept, each with the input that led to it from its parent.
class Tree {
public:
  static constexpr NodeId kRoot = 0;

  struct Node {
    Cat cat;
    Tick tick;
    int rest; ///< The rest of its world.
    NodeId parent;
    Input input; ///< Held all the way from the parent.
    Tick cost;   ///< Of the route to here.
  };

  explicit Tree(const World& root);

  const Node& operator[](NodeId id) const { return nodes_[id]; }
  NodeId last() const { return static_cast<NodeId>(nodes_.size()) - 1; }

  NodeId add(NodeId parent, Input input, Tick cost, const World& world);

  /// Drops the nodes that were added after this one.
  void cutBackTo(NodeId id);

  /// Makes `world` exactly the one that was added.
  void load(NodeId id, World& world) const;

  /// The last node on the way to `id` that is at least `ticks` earlier, or else the root.
  NodeId ancestor(NodeId id, Tick ticks) const;

  /// The input that leads from an ancestor to its descendant.
  Script route(NodeId from, NodeId to) const;

  std::size_t bytes() const;

private:
  /// All of a world but its cat and its tick seldom changes, so nodes share it. It is shared only
  /// if `World`'s own `==` finds no difference, so that no state can leak between branches.
  struct Rest {
    World world;
    NodeId firstUser;
  };

  std::deque<Node> nodes_;
  std::deque<Rest> rests_;
};

} // namespace pcat::solver
