#include "solver/search/branch.hpp"

#include "solver/core/effort.hpp"
#include "solver/search/guide.hpp"

namespace pcat::solver {

Branch::Branch(Task& task, Tree& tree, Tick costOfEffort)
    : task_(task), tree_(tree), costOfEffort_(costOfEffort) {
  tree.load(Tree::kRoot, world_);
  fate_ = task.fateOf(world_);
  tracks_.reached.resize(static_cast<std::size_t>(task.level().columns()) * task.level().rows());
  tracks_.deaths.resize(tracks_.reached.size());
}

void Branch::startAt(NodeId node) {
  if (fate_ == Fate::succeeded)
    return;
  tree_.cutBackTo(lastKept_);
  tree_.load(node, world_);
  tip_ = node;
  fate_ = Fate::playing;
}

void Branch::play(Input input, Tick ticks) {
  const Level& level = task_.level();
  for (Tick tick = 0; tick < ticks && isPlaying(); ++tick) {
    fate_ = task_.playTick(world_, input);
    const std::size_t cell = level.indexOf(cellIn(level, world_.cat.centre()));
    tracks_.reached[cell] = true;
    if (fate_ == Fate::failed)
      tracks_.deaths[cell] = world_.harm;
  }
}

void Branch::addNode(Input input) {
  const Tree::Node& parent = tree_[tip_];
  if (fate_ == Fate::failed || world_.tick == parent.tick)
    return;
  const Tick cost = world_.tick - parent.tick + effortBetween(parent.input, input) * costOfEffort_;
  tip_ = tree_.add(tip_, input, parent.cost + cost, world_);
}

} // namespace pcat::solver
