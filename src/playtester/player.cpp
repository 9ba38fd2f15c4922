#include "playtester/player.hpp"

#include "playtester/replan.hpp"
#include "playtester/slip.hpp"

#include <numeric>

namespace pcat::playtester {
namespace {

constexpr int kGuessesInPlay = 30;
constexpr Work kWorkToReturn = 60'000;

/// A harmless miss is tried again this often at most. After that the player is let through.
/// A missed shot usually leaves an easier one, which the route does not know of.
constexpr int kMostMisses = 10;
constexpr int kMostMissedShots = 2;

bool hasRealChange(const Tryout& tryout, const State& state) {
  return std::any_of(tryout.changes.begin(), tryout.changes.end(),
                     [&](const Change& change) { return change.input != state.held; });
}

/// How long the player waits at `tick` for a lift or creature to be where it is at `point`.
Tick waitFor(const Game& game, const Waypoint& point, Tick tick) {
  Tick period = 1;
  for (const int number : game.actorsAround(point.cat()))
    period = std::max(period, game.level().actors()[number].period(game.tuning()));
  return ((point.tick() - tick) % period + period) % period;
}

} // namespace

Attempt Player::attempt(int from, int to, int number) {
  number_ = number;
  to_ = to;
  attempt_ = {};
  misses_.clear();
  startAt(from);
  // Nothing proves that improvising leads anywhere, so there is a limit to it.
  const std::ptrdiff_t mostTurns = 4 * kMostMisses * (std::ssize(route_.cues(from, to)) + 4);
  for (std::ptrdiff_t turn = 0; turn < mostTurns && state_.playing() && plan_.progress < to_;
       ++turn) {
    const Tryout tryout = think();
    if (!tryout.changes.empty() && tryout.changes.front().cue >= to_)
      finish(tryout.changes.front().cue, tryout.changes.front().tick);
    else if (!tryout.arrived())
      playOut(tryout);
    else if (hasRealChange(tryout, state_))
      act(tryout);
    else
      coast(tryout);
  }
  attempt_.survived = state_.world.status != Status::dead;
  attempt_.ticks += state_.tick() - startedAt_;
  attempt_.end = state_.cat().centre();
  return attempt_;
}

void Player::startAt(int waypoint) {
  state_ = route_[waypoint];
  plan_ = {.progress = waypoint};
  startedAt_ = nextReplan_ = state_.tick();
  recentChanges_.clear();
}

/// Looks ahead past the next change that is still free, and mends the plan if it will not work.
Tryout Player::think() {
  const std::span<const int> cues = route_.cues(progressAfter(plan_), to_);
  const int end = cues.empty() ? std::max(to_, route_.horizon(progressAfter(plan_)))
                               : route_.horizon(cues.front());
  lookedTo_ = end;
  Tryout tryout = follow(game_, route_, state_, plan_, end);
  if (!tryout.arrived() && state_.tick() >= nextReplan_) {
    if (std::optional<Tryout> mended =
            replan(game_, route_, state_, plan_, tryout, end, kGuessesInPlay))
      tryout = std::move(*mended);
    else
      nextReplan_ = state_.tick() + kReactionTicks;
  }
  return tryout.arrived() ? centreAim(game_, route_, state_, plan_, tryout, end) : tryout;
}

/// Makes the first change of `tryout`, with an error.
void Player::act(const Tryout& tryout) {
  std::vector<Change> changes = tryout.changes;
  Change& change = changes.front();
  const bool isReal = change.input != state_.held;
  Tick error = 0;
  if (isReal && change.tick > 0) // The level's clock starts with the first press.
    error = std::max(timingErrorAt(skill_, draw(change, false)), state_.tick() - change.tick);
  if (isReal && recentChanges_.size() == kMostChangesPerSecond) {
    error = std::max(error, recentChanges_.front() + kTicksPerSecond - change.tick);
    recentChanges_.pop_front();
  }
  if (isLaunch(change.input)) {
    change.input = turned(change.input, aimErrorAt(skill_, draw(change, true)));
    attempt_.ticks += kAimingTicks;
  }
  game_.holdUntil(state_, change.tick + std::min(error, 0));
  delay(changes, state_, error);
  const Tick tick = make(game_, state_, change);
  if (isReal) {
    recentChanges_.push_back(tick);
    plan_.fixedUntil = tick + kReactionTicks;
  }

  // What is due before the error can be seen stays as it is, and so does an improvised way up to
  // where it meets the route. A shot is always aimed afresh.
  std::size_t kept = 1;
  while (kept < changes.size() &&
         (changes[kept - 1].cue == kNoCue ||
          (changes[kept].tick < plan_.fixedUntil && !isLaunch(changes[kept].input))))
    ++kept;
  plan_.progress = std::max(plan_.progress, change.cue + 1);
  plan_.changes.assign(changes.begin() + 1, changes.begin() + static_cast<std::ptrdiff_t>(kept));
  if (change.cue == kNoCue && kept == 1) // It still has the route to find.
    plan_.changes.push_back({state_.tick(), state_.held});
}

/// The cat gets as far as the player has looked with no change at all.
void Player::coast(const Tryout& tryout) {
  if (lookedTo_ >= to_)
    return finish(lookedTo_, tryout.tick);
  game_.holdUntil(state_, tryout.tick);
  plan_ = {.progress = lookedTo_, .fixedUntil = plan_.fixedUntil};
}

/// Holds on to the end of the stretch, which is known to lead to that waypoint on that tick.
void Player::finish(int waypoint, Tick tick) {
  game_.holdUntil(state_, tick - (waypoint - to_));
  plan_.progress = to_;
}

/// The plan fails, and cannot be mended. The player stops the cat as soon as it has the ground to
/// do it on. In the air it goes on hoping, until the miss is plain to see.
void Player::playOut(const Tryout& tryout) {
  const bool hasMore = hasRealChange(tryout, state_);
  const Tick next = hasMore ? tryout.changes.front().tick : tryout.tick;

  State ahead = state_;
  game_.holdUntil(ahead, std::min(plan_.fixedUntil, next));
  while (ahead.playing() && ahead.tick() < next && !ahead.cat().grounded && !ahead.cat().aiming())
    game_.play(ahead, ahead.held);
  const bool mayStop =
      ahead.tick() >= plan_.fixedUntil && (ahead.cat().grounded || ahead.cat().aiming());
  if (ahead.playing() && (mayStop || !hasMore))
    if (const std::optional<State> stopped = stopSafely(game_, ahead))
      if (returnToRoute(*stopped))
        return;
  if (hasMore)
    return act(tryout);

  // Nothing saves it. If the cat is still alive after all that, it has to give up this life.
  game_.holdUntil(state_, tryout.tick + kTicksPerSecond);
  if (state_.playing() && !returnToRoute(State{state_}))
    game_.play(state_, {.retry = true});
}

bool Player::returnToRoute(const State& stopped) {
  if (!stopped.playing()) {
    state_ = stopped;
    return true;
  }
  const WayBack way = findWayBack(stopped);
  if (!way.waypoint)
    return false;
  ++attempt_.setbacks;
  // It takes a few steps back, to come at the place as the route does.
  int waypoint =
      *way.waypoint < to_ ? route_.footholdBefore(*way.waypoint - kReactionTicks / 2) : to_;
  if (route_[*way.waypoint].cat().aiming() && *way.waypoint < to_)
    waypoint = *way.waypoint;
  const int missed = std::min(std::max(plan_.progress - 1, 0), to_);
  const bool wasShot = route_[missed].cat().form == Form::ball;
  if (++misses_[missed / kTicksPerSecond] > (wasShot ? kMostMissedShots : kMostMisses))
    waypoint = std::min(route_.horizon(std::max(missed, waypoint)), to_);
  const Tick back = stopped.tick() + way.ticks;
  const Tick wait = waypoint < to_ ? waitFor(game_, route_[waypoint], back) : 0;
  attempt_.ticks += back + wait - startedAt_;
  startAt(waypoint);
  return true;
}

Player::WayBack Player::findWayBack(const State& stopped) {
  if (const std::optional<int> here = footholds_.at(game_, stopped.world, plan_.progress))
    return {0, here};
  const CellPos cell = cellOf(stopped.cat());
  const std::uint64_t key =
      Hasher{}.add(cell.column / 3, cell.row, stopped.cat().form, to_).value();
  if (const auto known = waysBack_.find(key); known != waysBack_.end())
    return known->second;

  const solver::Result result = game_.solve(stopped.world, footholds_.asGoal(game_, kWorkToReturn));
  WayBack way{.ticks = result.ticks};
  switch (result.verdict) {
  case solver::Verdict::won: {
    const World end = record(game_, stopped, result.route).back().world;
    const std::optional<int> joint = footholds_.at(game_, end, plan_.progress);
    way.waypoint = end.status == Status::won ? to_ : joint.value_or(plan_.progress);
    break;
  }
  case solver::Verdict::outOfTime: // The way is long. That is no reason to count a death.
    way = {.ticks = 3 * kTicksPerSecond, .waypoint = plan_.progress};
    break;
  case solver::Verdict::noRoute:
    break;
  }
  return waysBack_[key] = way;
}

/// A number from 0 to `kWhole` that picks an error. Every batch of attempts covers that range
/// evenly at each cue, so few attempts give a good mean. It is the same for every skill.
Chance Player::draw(const Change& change, bool forAim) const {
  const int place = change.cue != kNoCue ? change.cue : -1 - change.tick;
  Random batch{Hasher{}.add(place, forAim, attempt_.setbacks, number_ / kAttemptsInBatch).value()};
  std::array<int, kAttemptsInBatch> slices{};
  std::iota(slices.begin(), slices.end(), 0);
  const int turn = number_ % kAttemptsInBatch;
  for (int index = 0; index <= turn; ++index)
    std::swap(slices[index], slices[batch.between(index, kAttemptsInBatch - 1)]);
  constexpr int kSlice = kWhole / kAttemptsInBatch;
  return slices[turn] * kSlice + batch.between(1, kSlice - 1);
}

} // namespace pcat::playtester
