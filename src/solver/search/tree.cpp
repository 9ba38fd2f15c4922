#include "solver/search/tree.hpp"

namespace pcat::solver {

Tree::Tree(const World& root) {
  rests_.push_back({root, kRoot});
  nodes_.push_back({.cat = root.cat, .tick = root.tick, .parent = kRoot});
}

NodeId Tree::add(NodeId parent, Input input, Tick cost, const World& world) {
  int rest = nodes_[parent].rest;
  World& shared = rests_[rest].world;
  shared.cat = world.cat;
  shared.tick = world.tick;
  if (shared != world) {
    rest = static_cast<int>(rests_.size());
    rests_.push_back({world, last() + 1});
  }
  nodes_.push_back({world.cat, world.tick, rest, parent, input, cost});
  return last();
}

void Tree::cutBackTo(NodeId id) {
  while (last() > id)
    nodes_.pop_back();
  while (rests_.back().firstUser > id)
    rests_.pop_back();
}

void Tree::load(NodeId id, World& world) const {
  const Node& node = nodes_[id];
  world = rests_[node.rest].world;
  world.cat = node.cat;
  world.tick = node.tick;
}

NodeId Tree::ancestor(NodeId id, Tick ticks) const {
  const Tick latest = nodes_[id].tick - ticks;
  while (id != kRoot && nodes_[id].tick > latest)
    id = nodes_[id].parent;
  return id;
}

Script Tree::route(NodeId from, NodeId to) const {
  Script script;
  for (NodeId id = to; id != from; id = nodes_[id].parent)
    append(script, nodes_[id].input, nodes_[id].tick - nodes_[nodes_[id].parent].tick);
  std::reverse(script.begin(), script.end());
  return script;
}

std::size_t Tree::bytes() const {
  const World& world = rests_.front().world;
  const std::size_t lists = world.taken.size() / 8 + world.objects.size() * sizeof(ObjectState);
  return nodes_.size() * sizeof(Node) + rests_.size() * (sizeof(Rest) + lists);
}

} // namespace pcat::solver
