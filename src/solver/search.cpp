#include "solver/search.hpp"

#include "sim/hasher.hpp"
#include "solver/moves.hpp"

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

bool hasReached(const World& world, const Level& level, const Options& options) {
  if (options.succeeds)
    return options.succeeds(world);
  if (world.status == Status::dead)
    return false;
  const std::optional<CellPos> target = options.target;
  if (!target)
    return world.status == Status::won;
  if (level.tile(*target) == Tile::fish)
    return world.taken[level.itemAt(*target)];
  return world.checkpoint == *target;
}

Search::Search(const Level& level, const Tuning& tuning, const World& from, const Options& options)
    : level_(level), tuning_(tuning), options_(options),
      guide_(level, tuning, options.target ? std::vector{*options.target} : level.goals()),
      world_(from), reached_(static_cast<std::size_t>(level.columns()) * level.rows()),
      succeeded_(hasReached(from, level, options)) {
  sceneries_.push_back({from, guide_.progressOf(from)});
  add({.parent = -1}, Novelty::place, fingerprint());
}

std::size_t Search::bytes() const {
  return frontier_.bytes() + nodes_.size() * sizeof(Node) +
         sceneries_.size() * (sizeof(Scenery) + world_.taken.size() / 8);
}

bool Search::advance() {
  ++stale_;
  fruitless_ += fruitless_ > 0 || frontier_.onlyDetailsLeft() ? 1 : 0;
  const std::optional<Frontier::Pick> pick = frontier_.take();
  if (!pick)
    return false;
  Node& node = nodes_[pick->node];
  load(node);
  const Fingerprint print = fingerprint();
  listMoves(world_, level_, tuning_, node.rounds++, moves_);
  if (node.cat.aiming() && fruitless_ > 0)
    fruitless_ += 200; // Its shots are as much work as that many states.

  // Keeping every slight variation would cost more than coming back for them when they are wanted.
  const bool closely = pick->novelty == Novelty::detail;
  if (!closely || (node.cat.aiming() && node.rounds < kAimingRounds))
    enqueue(pick->node, Novelty::detail, print);
  for (const Input input : moves_)
    if (!succeeded_)
      tryMove(pick->node, input, print, closely);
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

Fingerprint Search::fingerprint() const {
  return fingerprintOf(world_, level_, tuning_,
                       loaded_ >= 0 ? sceneries_[loaded_].progress : guide_.progressOf(world_));
}

/// Plays one move's ticks. Says whether the search can go on from there.
bool Search::hold(Input input, Outcome& outcome) {
  const std::size_t cracks = world_.cracks.size();
  Events events;
  for (Tick tick = 0; tick < kTicksPerMove && world_.status == Status::playing && !succeeded_;
       ++tick) {
    step(world_, level_, tuning_, input, events);
    for (const Event& event : events) {
      outcome.jumped |= isJump(event.kind);
      outcome.rearranged |= event.kind == EventKind::pop || event.kind == EventKind::crack;
    }
    ++work_;
    succeeded_ = hasReached(world_, level_, options_);
  }
  outcome.rearranged |= world_.cracks.size() != cracks;
  // A fish taken in dying must not stay taken either.
  if (outcome.rearranged || (options_.target && world_.status == Status::dead))
    loaded_ = -1;
  if (const CellPos place = cellPosOf(world_.cat.centre()); level_.contains(place))
    reached_[place.row * level_.columns() + place.column] = true;
  return world_.status == Status::playing && !succeeded_;
}

void Search::tryMove(int parent, Input input, const Fingerprint& before, bool closely) {
  const Node& from = nodes_[parent];
  load(from);
  Outcome outcome;
  bool alive = hold(input, outcome);
  if (input.jump && !from.cat.jumpHeld && !outcome.jumped && !succeeded_)
    return; // A press that did nothing.

  // A ball in flight has no choices, and a slow cat needs time to get anywhere new.
  const Input after = input.power > 0 ? Input{} : input;
  Fingerprint print{};
  for (; alive; alive = hold(after, outcome)) {
    const bool overdue = world_.tick - from.tick >= kLongestMove;
    if (world_.cat.form == Form::ball && !world_.cat.aiming() && !overdue)
      continue;
    print = fingerprint();
    const bool settled = world_.cat == from.cat && world_.cracks.empty() && print.phase == 0;
    if (overdue || settled || !print.resembles(before))
      break;
  }
  const std::optional<Novelty> novelty = succeeded_ ? Novelty::place
                                         : alive    ? frontier_.meet(print, closely)
                                                    : std::nullopt;
  if (!novelty)
    return;

  if (outcome.rearranged) {
    sceneries_.push_back({world_, guide_.progressOf(world_)});
    loaded_ = static_cast<int>(sceneries_.size()) - 1;
  }
  const Tick cost = world_.tick - from.tick + (input == from.input ? 0 : kCostOfChange);
  add({.cost = from.cost + cost,
       .parent = parent,
       .scenery = outcome.rearranged ? loaded_ : from.scenery,
       .input = input},
      *novelty, print);
}

/// Files the state that `world_` is in under `node`.
void Search::add(Node node, Novelty novelty, const Fingerprint& print) {
  node.cat = world_.cat;
  node.tick = world_.tick;
  nodes_.push_back(node);
  enqueue(static_cast<int>(nodes_.size()) - 1, novelty, print);
}

/// `world_` must be in that node's state.
void Search::enqueue(int index, Novelty novelty, const Fingerprint& print) {
  const Node& node = nodes_[index];
  const std::uint64_t progress = sceneries_[node.scenery].progress;
  const int estimate = succeeded_ ? -1 : guide_.estimate(world_, progress);
  const bool safe = node.cat.grounded || node.cat.form != Form::walk || succeeded_;
  if (safe && estimate < shortfall_) {
    shortfall_ = estimate;
    best_ = index;
  }
  if (safe && footholds_.count(Hasher{}.add(cellPosOf(node.cat.centre()), progress).value()) == 0)
    stale_ = fruitless_ = 0;
  frontier_.add(index, novelty, print.situation, 2 * std::int64_t{estimate} + node.cost);
}

Script Search::route() const {
  std::vector<int> chain;
  for (int index = best_; index > 0; index = nodes_[index].parent)
    chain.push_back(index);
  std::reverse(chain.begin(), chain.end());
  Script script;
  for (const int index : chain) {
    const Node& node = nodes_[index];
    const Tick ticks = node.tick - nodes_[node.parent].tick;
    const Tick held = node.input.power > 0 ? std::min(ticks, kTicksPerMove) : ticks;
    append(script, node.input, held);
    append(script, {}, ticks - held);
  }
  return script;
}

} // namespace pcat::solver
