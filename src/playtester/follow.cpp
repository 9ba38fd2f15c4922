#include "playtester/follow.hpp"

namespace pcat::playtester {
namespace {

/// How long the player waits for a cue that is overdue, and looks for a route that it has left.
constexpr Tick kLongestDelay = 90;
constexpr Tick kLongestSearch = 200;

/// While it looks, it compares every few ticks with every few waypoints.
constexpr int kStride = 4;

/// How close the cat must be to a waypoint to be at it, to take it as a cue, and not to be lost.
constexpr Fixed kAt = 12 * kPixel;
constexpr Fixed kNear = 28 * kPixel;
constexpr Fixed kInSight = 56 * kPixel;

/// Whether the cat is level with the place of `cue` or past it, along the way that `cue` moves.
bool hasPassed(const Cat& cat, const Cat& cue) {
  return dot(cat.position + motionOf(cat) / 2 - cue.position, motionOf(cue)) >= 0;
}

/// Whether the cat has the form that it has at `cue`, and the floor or wall to push off from.
bool isReady(const Cat& cat, const Cat& cue) {
  if (cat.form != cue.form || cat.aiming() != cue.aiming())
    return false;
  return cue.grounded ? cat.grounded || cat.coyote > 0 : cue.wall == 0 || cat.wall != 0;
}

bool isCue(const State& state, const State& cue, bool due) {
  const Cat& cat = state.cat();
  if (!isReady(cat, cue.cat()))
    return false;
  // A cat that stands still is waiting for something, so it keeps to the route's clock.
  if (isStill(cat) && isStill(cue.cat()))
    return state.tick() >= cue.tick();
  if (dot(motionOf(cat), motionOf(cue.cat())) <= 0)
    return due;
  return hasPassed(cat, cue.cat()) && (due || mismatch(cat, cue.cat()) <= kNear);
}

/// Whether the cat can carry on as `end` does. On the ground it may have landed further on.
bool isAt(const Cat& cat, const Cat& end) {
  if (cat.form != end.form || cat.aiming() != end.aiming())
    return false;
  if (end.aiming())
    return mismatch(cat, end) <= 3 * kTile;
  const Fixed speed = end.velocity.x;
  if (end.keepsMomentum && magnitude(cat.velocity.x - speed) > magnitude(speed) / 8 + kPixel / 8)
    return false;
  if (!end.grounded)
    return mismatch(cat, end) <= kNear;
  const Vec off = cat.position - end.position;
  const Fixed along = sign(off.x) == sign(speed) ? kInSight : kAt;
  const Fixed rise = cat.tilt != 0 || end.tilt != 0 ? magnitude(off.x) : 0;
  return cat.grounded && magnitude(off.x) <= along && magnitude(off.y) <= kAt + rise;
}

class Follower {
public:
  Follower(Game& game, const Route& route, State state, const Plan& plan, int end)
      : game_(game), route_(route), state_(std::move(state)), plan_(plan), end_(end),
        progress_(plan.progress), since_(state_.tick()) {}

  Tryout run() {
    const bool arrived = followPlan() && followCues();
    trial_.tick = state_.tick();
    if (!arrived) // A cat that is lost in mid-air may be falling to its death.
      while (state_.playing() && !state_.cat().grounded && !state_.cat().aiming() &&
             state_.tick() < trial_.tick + kTicksPerSecond)
        game_.play(state_, state_.held);
    if (state_.world.status == Status::dead)
      trial_.outcome = Outcome::dead;
    else if (arrived || state_.world.status == Status::won)
      trial_.outcome = Outcome::arrived;
    if (state_.world.status == Status::won)
      trial_.tick = state_.tick();
    return std::move(trial_);
  }

private:
  void apply(Change change) {
    change.tick = make(game_, state_, change);
    trial_.changes.push_back(change);
    if (change.cue != kNoCue) {
      progress_ = change.cue + 1;
      since_ = state_.tick();
    }
  }

  bool followPlan() {
    for (const Change& change : plan_.changes)
      apply(change);
    game_.holdUntil(state_, plan_.fixedUntil);
    return plan_.changes.empty() || plan_.changes.back().cue != kNoCue || rejoin();
  }

  /// Holds on until the cat is at a waypoint, and takes up the route from there.
  bool rejoin() {
    const Tick giveUp = state_.tick() + (flyingBall() ? 3 : 1) * kLongestSearch;
    int index = nearestWaypoint();
    for (bool moving = true; index == kNoCue; index = nearestWaypoint()) {
      if (!moving || !state_.playing() || state_.tick() >= giveUp)
        return false;
      const Vec position = state_.cat().position;
      game_.holdUntil(state_, state_.tick() + kStride);
      moving = state_.cat().position != position || !isStill(state_.cat());
    }
    if (index < end_)
      apply({state_.tick(), route_[index].input, index});
    else
      progress_ = end_;
    since_ = state_.tick();
    return true;
  }

  bool flyingBall() const { return state_.cat().form == Form::ball && !state_.cat().aiming(); }

  /// Of those between the last cue and the end that the cat is at.
  int nearestWaypoint() const {
    const Cat& cat = state_.cat();
    int nearest = kNoCue;
    Fixed least = cat.aiming() ? kNear : kAt;
    for (int index = end_; index >= progress_ && !flyingBall(); index -= kStride) {
      const Fixed gap = mismatch(cat, route_[index].cat());
      if (gap < least && game_.hasOpenedAsMuch(state_.world, route_[index].world)) {
        nearest = index;
        least = gap;
      }
    }
    return nearest;
  }

  bool followCues() {
    for (const int cue : route_.cues(progress_, end_)) {
      await(cue);
      if (!state_.playing() || mismatch(state_.cat(), route_[cue].cat()) > kInSight)
        return false;
      apply({state_.tick(), route_[cue].input, cue});
    }
    const Waypoint& end = route_[end_];
    if (!end.playing()) {
      game_.holdUntil(state_, since_ + end_ - progress_ + kLongestDelay);
      return false; // Only a win will do.
    }
    await(end_);
    return isAt(state_.cat(), end.cat()) && game_.hasOpenedAsMuch(state_.world, end.world);
  }

  /// If so, the route already knows what comes of holding on.
  bool isExactlyOnTheWayTo(int index) const {
    const int here = index - (route_[index].tick() - state_.tick());
    return here >= 0 && here <= index && route_.cues(here, index).empty() &&
           state_.held == route_[here].held && state_.world == route_[here].world &&
           route_.isUnbroken(here, index);
  }

  void await(int index) {
    const Waypoint& cue = route_[index];
    if (isExactlyOnTheWayTo(index)) {
      state_ = cue;
      return;
    }
    const Tick due = since_ + index - progress_;
    while (state_.playing() && state_.tick() < due + kLongestDelay &&
           !isCue(state_, cue, state_.tick() >= due))
      game_.play(state_, state_.held);
  }

  Game& game_;
  const Route& route_;
  State state_;
  const Plan& plan_;
  int end_;
  int progress_; ///< The waypoint that the cat was at on the tick `since_`.
  Tick since_;
  Tryout trial_;
};

} // namespace

Tryout follow(Game& game, const Route& route, State state, const Plan& plan, int end) {
  return Follower{game, route, std::move(state), plan, end}.run();
}

Tick make(Game& game, State& state, const Change& change) {
  game.holdUntil(state, change.tick);
  while (isLaunch(change.input) && !state.cat().aiming() && state.playing() &&
         state.tick() < change.tick + kLongestDelay)
    game.play(state, state.held);
  const Tick tick = state.tick();
  if (state.playing())
    game.play(state, change.input);
  return tick;
}

int progressAfter(const Plan& plan) {
  int progress = plan.progress;
  for (const Change& change : plan.changes)
    progress = std::max(progress, change.cue + 1);
  return progress;
}

Script scriptOf(const Tryout& tryout, const State& state) {
  Script script;
  Input held = state.held;
  Tick tick = state.tick();
  for (const Change& change : tryout.changes) {
    append(script, held, change.tick - tick);
    append(script, change.input);
    held = buttonsOf(change.input);
    tick = change.tick + 1;
  }
  append(script, held, std::max(tryout.tick - tick, 0));
  return script;
}

} // namespace pcat::playtester
