#include "pcat/solver/search.hpp"

#include "pcat/sim/hasher.hpp"

namespace pcat::solver {
namespace {

/// A move goes on until the cat is in a new state, but no longer than this.
constexpr Tick kLongestMove = 6 * kTicksPerSecond;

constexpr Tick kCostOfChange = 3;

bool isJump(EventKind kind) {
  return kind == EventKind::jump || kind == EventKind::wallJump || kind == EventKind::airJump ||
         kind == EventKind::dropThrough || kind == EventKind::stomp || kind == EventKind::flap;
}

} // namespace

bool Quest::fulfilledBy(const World& world) const {
  if (!target)
    return world.status == Status::won;
  if (level.tile(*target) == Tile::fish)
    return world.taken[level.itemAt(*target)];
  return world.checkpoint == *target;
}

Search::Search(Quest& quest, const World& from, const Grain& grain)
    : quest_(quest), grain_(grain), world_(from), succeeded_(quest.fulfilledBy(from)) {
  sceneries_.push_back({from, quest.guide.progressOf(from)});
  add({.parent = -1});
}

std::size_t Search::bytes() const {
  constexpr std::size_t kBookkeeping = 96; // A node's share of the tallies and queues.
  return nodes_.size() * (sizeof(Node) + kBookkeeping) +
         sceneries_.size() * (sizeof(Scenery) + world_.taken.size() / 8 + 32);
}

bool Search::advance() {
  Queue& queue = queues_[turn_++ % queues_.size()];
  while (!queue.empty() && nodes_[queue.top().second].expanded)
    queue.pop();
  if (queue.empty())
    return false;
  const int index = queue.top().second;
  nodes_[index].expanded = true;

  load(nodes_[index]);
  const std::uint64_t parentKey = key();
  listMoves(world_, quest_.level, quest_.tuning, grain_, moves_);
  for (const Input input : moves_)
    if (!succeeded_)
      tryMove(index, input, parentKey);
  return true;
}

void Search::load(const Node& node) {
  if (loaded_ != node.scenery)
    world_ = sceneries_[node.scenery].world;
  loaded_ = node.scenery;
  world_.cat = node.cat;
  world_.tick = node.tick;
  world_.status = Status::playing;
}

std::uint64_t Search::key() const {
  const std::uint64_t progress =
      loaded_ >= 0 ? sceneries_[loaded_].progress : quest_.guide.progressOf(world_);
  return likenessOf(world_.cat, quest_.tuning, grain_) + progress +
         phaseOf(world_, quest_.level, quest_.tuning, grain_.phase);
}

/// Plays one move's ticks. Says whether the search can go on from there.
bool Search::hold(Input input, Outcome& outcome) {
  const std::size_t cracks = world_.cracks.size();
  Events events;
  for (Tick tick = 0; tick < kTicksPerMove && world_.status == Status::playing && !succeeded_;
       ++tick) {
    step(world_, quest_.level, quest_.tuning, input, events);
    for (const Event& event : events) {
      outcome.jumped |= isJump(event.kind);
      outcome.rearranged |= event.kind == EventKind::pop || event.kind == EventKind::crack;
      succeeded_ = world_.status != Status::dead && quest_.fulfilledBy(world_);
    }
  }
  outcome.rearranged |= world_.cracks.size() != cracks;
  // A fish taken in dying must not stay taken either.
  if (outcome.rearranged || (quest_.target && world_.status == Status::dead))
    loaded_ = -1;
  if (const Place place = placeOf(world_.cat.centre()); quest_.level.contains(place))
    quest_.reached[place.row * quest_.level.columns() + place.column] = true;
  return world_.status == Status::playing && !succeeded_;
}

void Search::tryMove(int parent, Input input, std::uint64_t parentKey) {
  const Node& from = nodes_[parent];
  load(from);
  Outcome outcome;
  bool alive = hold(input, outcome);
  if (input.jump && !from.cat.jumpHeld && !outcome.jumped && !succeeded_)
    return; // A press that did nothing.

  // A ball in flight has no choices, and a slow cat needs time to get anywhere new.
  const Input after = input.power > 0 ? Input{} : input;
  std::uint64_t newKey = 0;
  while (alive) {
    const bool flying = world_.cat.form == Form::ball && !world_.cat.aiming();
    const bool overdue = world_.tick - from.tick >= kLongestMove;
    if (!flying || overdue)
      newKey = key();
    const bool stuck = world_.cat == from.cat && world_.cracks.empty() &&
                       quest_.level.actorIndex().near(from.cat.position).empty();
    if (overdue || stuck || (!flying && newKey != parentKey))
      break;
    alive = hold(after, outcome);
  }
  if (!succeeded_ && (!alive || seen_.add(newKey) > 0))
    return;

  if (outcome.rearranged) {
    sceneries_.push_back({world_, quest_.guide.progressOf(world_)});
    loaded_ = static_cast<int>(sceneries_.size()) - 1;
  }
  const Tick cost = world_.tick - from.tick + (input == from.input ? 0 : kCostOfChange);
  add({.cost = from.cost + cost,
       .parent = parent,
       .scenery = outcome.rearranged ? loaded_ : from.scenery,
       .input = input});
}

/// Files the state that `world_` is in under `node`.
void Search::add(Node node) {
  node.cat = world_.cat;
  node.tick = world_.tick;
  const auto index = static_cast<int>(nodes_.size());
  nodes_.push_back(node);

  const std::uint64_t progress = sceneries_[node.scenery].progress;
  const int estimate = succeeded_ ? -1 : quest_.guide.estimate(world_, progress);
  const bool settled = node.cat.grounded || node.cat.form != Form::walk || succeeded_;
  if (settled && estimate < shortfall_) {
    shortfall_ = estimate;
    best_ = index;
  }

  // Waiting for a lift looks like getting nowhere, so each moment of it counts as a new situation.
  const bool waiting = node.cat.grounded || node.cat.aiming();
  const std::uint64_t phase =
      waiting ? phaseOf(world_, quest_.level, quest_.tuning, grain_.phase) : 0;
  const std::int64_t visits = situations_.add(scrambled(situationOf(node.cat) + progress + phase));
  const std::int64_t promise = 2 * std::int64_t{estimate} + node.cost;
  queues_[0].emplace(promise + 4 * visits, index);
  queues_[1].emplace((visits << 32) + promise, index);
}

Script Search::route() const {
  std::vector<int> chain;
  for (int index = best_; index > 0; index = nodes_[index].parent)
    chain.push_back(index);
  Script script;
  for (auto index = chain.rbegin(); index != chain.rend(); ++index) {
    const Node& node = nodes_[*index];
    const Tick ticks = node.tick - nodes_[node.parent].tick;
    const Tick held = node.input.power > 0 ? std::min(ticks, kTicksPerMove) : ticks;
    append(script, node.input, held);
    append(script, {}, ticks - held);
  }
  return script;
}

} // namespace pcat::solver
