#include "solver/search/search.hpp"

#include "solver/search/key.hpp"

namespace pcat::solver {
namespace {

constexpr std::size_t kMostBytes = std::size_t{384} << 20;

/// A move goes on until the cat is somewhere new, but no longer than this.
constexpr Tick kLongestMove = 6 * kTicksPerSecond;

/// `expand` tries a ball at every so many degrees.
constexpr int kAimStep = 5;

/// `retry` goes back by up to this many ticks at a time.
constexpr Tick kLongestRewind = 256;

/// `retry` may first wait for up to this long.
constexpr Tick kLongestPause = 512;

/// In a corridor, the work for this many ticks of the way may be spent ahead of time.
constexpr Tick kAdvance = 5 * kTicksPerSecond;

bool isFlyingBall(const Cat& cat) { return cat.form == Form::ball && !cat.aiming(); }

} // namespace

Search::Search(Task& task, Guide& guide, const World& from, Method method, Corridor* corridor)
    : task_(task), guide_(guide), method_(method), corridor_(corridor), tree_(from),
      branch_(task, tree_, method.costOfEffort), frontier_(method.width),
      reach_(task.level(), guide), patience_(method.patience) {
  offer();
}

/// While the cat keeps getting nearer it only expands. When it is stuck, the two ways of searching
/// get equal shares of the work.
Verdict Search::run() {
  Work owedToRetry = 0;
  while (branch_.fate() != Fate::succeeded) {
    if (task_.mustStop() || bytes() > kMostBytes)
      return Verdict::outOfTime;
    if (expandCheapest())
      continue;
    if (patience_.isUsedUp())
      return Verdict::noRoute;

    const Work before = task_.work();
    const bool stuck = patience_.isStuck();
    const std::optional<NodeId> node =
        stuck && owedToRetry > 0 ? std::nullopt : frontier_.takeNext();
    if (node)
      expand(*node);
    else
      retry();
    const Work spent = task_.work() - before;
    patience_.spend(spent);
    if (node && stuck)
      owedToRetry += spent;
    else if (!node && owedToRetry > 0)
      owedToRetry -= spent;
  }
  return Verdict::won;
}

// ---- Trying every move

/// Says false if there is no such node, or no work to spare for it.
bool Search::expandCheapest() {
  if (corridor_ == nullptr ||
      spentOnCheapest_ > method_.workPerTick * (corridor_->progress() + kAdvance))
    return false;
  const std::optional<NodeId> node = frontier_.takeCheapest();
  if (!node)
    return false;
  const Work before = task_.work();
  if (!corridor_->isBehind(tree_[*node].cat.centre()))
    expand(*node);
  spentOnCheapest_ += task_.work() - before;
  return true;
}

void Search::expand(NodeId node) {
  tryButtons(node);
  if (tree_[node].cat.aiming())
    for (int degrees = 0; degrees < 360; degrees += kAimStep)
      tryShot(node, shot(degrees * kDegree));
}

/// A move is dropped if it does just what one with fewer buttons did.
void Search::tryButtons(NodeId node) {
  branch_.startAt(node);
  const Fingerprint before = fingerprint();
  Moves& known = moves();
  SmallList<std::uint64_t, std::size_t{1} << kButtons.size()> results;
  for (const Input input : known.nextToTry()) {
    branch_.startAt(node);
    const std::int64_t eventsBefore = task_.eventCount();
    branch_.play(input, method_.move);
    const Cat& cat = branch_.cat();
    const std::uint64_t result = keyOf(cat.position.x, cat.position.y, cat.velocity.x,
                                       cat.velocity.y, task_.eventCount() - eventsBefore);
    const bool differs = std::ranges::find(results, result) == results.end();
    if (differs || input == tree_[node].input) // To keep holding the same buttons is no effort.
      finishMove(input, before);
    if (branch_.fate() == Fate::succeeded)
      return;
    if (differs) {
      results.add(result);
      known.learn(input);
    }
  }
}

/// A slow cat needs longer than one move to get anywhere new, and so does one that waits.
void Search::finishMove(Input input, const Fingerprint& before) {
  const Tree::Node& from = tree_[branch_.tip()];
  Fingerprint print = before;
  for (; branch_.isPlaying(); branch_.play(input, method_.move)) {
    print = fingerprint();
    const Tick held = branch_.world().tick - from.tick;
    if (!print.resembles(before) || held >= (branch_.cat() == from.cat ? kMoment : kLongestMove))
      break;
  }
  branch_.addNode(input);
  offer(print);
}

/// A ball in flight has no choices to make, so all of a shot is one move.
void Search::tryShot(NodeId node, Input input) {
  branch_.startAt(node);
  playAndOffer({method_.move, input});
  while (branch_.isPlaying() && isFlyingBall(branch_.cat()) && isInCorridor(branch_.cat()) &&
         branch_.world().tick - tree_[node].tick < kLongestMove)
    playAndOffer({method_.move, {}});
}

// ---- Trying again at the edge

void Search::retry() {
  const Spot& spot = reach_.pick();
  const NodeId end = variation_.oneIn(3) ? spot.latest : spot.nearest;
  const NodeId start = rewind(end);
  branch_.startAt(start);

  Script script = tree_.route(start, end);
  if (!script.empty())
    script.back().ticks += variation_.anyHoldTime(kQuickHold);
  if (pauseForActors() && variation_.oneIn(2))
    script.clear();
  variation_.vary(script, moves());
  for (const Hold& hold : script)
    playAndOffer({std::max(hold.ticks, method_.shortestHold), hold.input});

  // Then it plays on at random for a little, or until the ball's flight is likely to be over.
  improvise();
  while (branch_.isPlaying() && !variation_.oneIn(branch_.cat().form == Form::ball ? 32 : 2))
    improvise();
}

/// An earlier node at which there was a choice. A shot also depends on how the yarn was reached.
NodeId Search::rewind(NodeId node) {
  node = tree_.ancestor(node, variation_.anyScale(kQuickHold, kLongestRewind));
  while (node != Tree::kRoot && isFlyingBall(tree_[node].cat))
    node = tree_[node].parent;
  return variation_.oneIn(tree_[node].cat.aiming() ? 3 : 8) ? rewind(node) : node;
}

/// `expand` waits through one round of the nearest lift or creature. Where several must line up,
/// the moment to go can come later than that. So in a search that has long been stuck, a cat on
/// its paws sometimes lets seconds go by. This says whether it did.
bool Search::pauseForActors() {
  const Cat& cat = branch_.cat();
  if (!patience_.isLongStuck() || cat.form != Form::walk || !cat.grounded ||
      task_.level().actorIndex().nearTo(cat.position).empty() || !variation_.oneIn(4))
    return false;
  playAndOffer({variation_.anyScale(method_.move, kLongestPause), {}});
  return true;
}

void Search::improvise() {
  if (branch_.cat().aiming() && !variation_.oneIn(4))
    return playAndOffer({method_.move, variation_.anyShot()});
  const Input input = variation_.anyMove(moves());
  playAndOffer({variation_.anyHoldTime(method_.shortestHold), input});
}

// ---- Keeping what is new

/// Offers a node about once a move, but never where a branch from it would cut a hold too short.
void Search::playAndOffer(Hold hold) {
  while (hold.ticks > 0 && branch_.isPlaying()) {
    const Tick ticks = hold.ticks < method_.move + method_.shortestHold ? hold.ticks : method_.move;
    hold.ticks -= ticks;
    branch_.play(hold.input, ticks);
    branch_.addNode(hold.input);
    offer();
  }
}

void Search::offer() { offer(fingerprint()); }

/// Keeps the tip of the branch if it is new, or the nearest to the target in its spot.
void Search::offer(const Fingerprint& print) {
  const Cat& cat = branch_.cat();
  const NodeId tip = branch_.tip();
  if (branch_.fate() == Fate::succeeded)
    best_ = tip;
  if (!branch_.isPlaying() || !isInCorridor(cat))
    return;

  const int stage = guide_.stageOf(branch_.world());
  const int distance = guide_.distance(cat.centre(), stage);
  Spot& spot = reach_.spotOf(cat, stage);
  noteProgress(spot, distance);
  const bool isNearest = distance < spot.distance;
  if (isNearest) {
    spot.distance = distance;
    spot.nearest = tip;
  }
  const bool hasChoices = tip == Tree::kRoot || !isFlyingBall(cat);
  const bool isNew =
      hasChoices && frontier_.offer({.node = tip,
                                     .print = print,
                                     .cost = tree_[tip].cost,
                                     .distance = distance,
                                     .lead = guide_.distance(spot.cell, stage) - distance,
                                     .timeLeft = guide_.timeLeft(branch_.world())});
  // Now and then it keeps one that is neither, so that retries do not all start from the same cats.
  if (isNearest || isNew || (spot.tries > 0 && variation_.oneIn(16))) {
    spot.latest = tip;
    branch_.keepTip();
  }
}

void Search::noteProgress(Spot& spot, int distance) {
  const Cat& cat = branch_.cat();
  if (distance < bestDistance_) {
    bestDistance_ = distance;
    best_ = branch_.tip();
  }
  patience_.noteDistance(distance);
  if (spot.isNew())
    patience_.noteNewSpot();
  if (cat.grounded && !spot.stood) {
    spot.stood = true;
    if (footholds_.beat(keyOf(spot.cell.column, spot.cell.row), 0))
      patience_.noteNewFoothold();
  }
  if (corridor_ != nullptr &&
      (cat.grounded || cat.aiming() || cat.form == Form::flap || cat.zone == Zone::water))
    corridor_->advanceTo(cat.centre());
}

bool Search::isInCorridor(const Cat& cat) const {
  return corridor_ == nullptr || corridor_->contains(cat.centre());
}

Fingerprint Search::fingerprint() {
  return fingerprintOf(branch_.world(), guide_.stageOf(branch_.world()), task_);
}

Moves& Search::moves() {
  return moveBook_.at(branch_.cat(), guide_.stageOf(branch_.world()), task_.level());
}

std::size_t Search::bytes() const {
  return tree_.bytes() + frontier_.bytes() + reach_.bytes() + guide_.bytes();
}

} // namespace pcat::solver
