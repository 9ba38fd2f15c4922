#include "playtester/rehearsal.hpp"

#include "pcat/assert.hpp"
#include "playtester/footholds.hpp"
#include "playtester/polish.hpp"
#include "playtester/replan.hpp"

#include <deque>

namespace pcat::playtester {
namespace {

/// A rehearsal settles this many ticks at a time. It keeps some behind it in view, since a change
/// can come early, and some ahead, which is further than two horizons.
constexpr int kSettledAtOnce = 100;
constexpr int kBehind = 60;
constexpr int kAhead = 900;

constexpr Work kMostWorkAtOnce = 400'000;
constexpr Work kWorkToRejoin = 300'000;
constexpr int kGuessesInRehearsal = 60;

/// What is settled is real play. What is still ahead is only a guide: polishing moves the cat a
/// little in place and time, so each part has to be followed afresh, and sometimes found afresh.
class Rehearsal {
public:
  Rehearsal(Game& game, Random& random, const Route& proven, std::span<const Waypoint> guide,
            Scope scope)
      : game_(game), random_(random), proven_(proven), scope_(scope),
        deadline_(game.work() + scope.budget), state_(proven[0]),
        ahead_(guide.begin(), guide.end()), leaveAloneUntil_(scope.from) {}

  Route run() {
    while (state_.playing()) {
      if (std::optional<Route> part = followNextPart())
        settle(std::move(*part));
      else if (!findWayOn())
        goBack();
    }
    PCAT_ASSERT(state_.world.status == Status::won);
    settled_.push_back({state_, state_.held});
    return Route{std::move(settled_)};
  }

private:
  int behind() const { return std::min(kBehind, static_cast<int>(settled_.size())); }

  Route guide(std::size_t most) const {
    return Route{
        {ahead_.begin(), ahead_.begin() + std::min<std::ptrdiff_t>(most, std::ssize(ahead_))}};
  }

  static int endOfPart(const Route& guide) {
    const int first = guide.horizon(0);
    if (guide.startsAiming(first) || first == guide.last())
      return first;
    return guide.horizon(kSettledAtOnce < first ? kSettledAtOnce : first);
  }

  /// Plays the next part of the guide, and takes it off the guide, all but its last waypoint.
  std::optional<Route> followNextPart() {
    const Route route = guide(kAhead);
    const int end = endOfPart(route);
    std::optional<Tryout> tryout = follow(game_, route, state_, {}, end);
    if (!tryout->arrived())
      tryout = replan(game_, route, state_, {}, *tryout, end, kGuessesInRehearsal);
    if (!tryout)
      return std::nullopt;

    std::vector<Waypoint> part{settled_.end() - behind(), settled_.end()};
    part.push_back({state_, {}});
    part.push_back(route[end]);
    ahead_.erase(ahead_.begin(), ahead_.begin() + end);
    return withTryout(game_, Route{std::move(part)}, behind(), *tryout);
  }

  void settle(Route part) {
    const int from = behind();
    const Work left = deadline_ - game_.work();
    const Work ticksLeft = std::ssize(ahead_) + part.last() - from - scope_.spare;
    if (left > 0 && ticksLeft > 0 && state_.tick() >= leaveAloneUntil_) {
      // Easy parts need little, so the work goes to as many hard ones as are likely to come.
      const Work hardPartsLeft = ticksLeft * (hardParts_ + 1) / (parts_ + 2) / kSettledAtOnce;
      const Work allowance = std::min(left / (hardPartsLeft + 1), kMostWorkAtOnce);
      const Work start = game_.work();
      part = polish(game_, random_, std::move(part), from, from + kSettledAtOnce + kBehind / 3,
                    allowance);
      ++parts_;
      hardParts_ += game_.work() - start > allowance / 2 ? 1 : 0;
    }
    const int to = std::min(from + kSettledAtOnce, part.last());
    for (int index = from; index < to; ++index) {
      settled_.push_back({state_, part[index].input});
      game_.play(state_, part[index].input);
    }
    if (!part[part.last()].playing())
      ahead_.resize(1);
    ahead_.front() = part[part.last()];
    ahead_.insert(ahead_.begin(), part.waypoints().begin() + to, part.waypoints().end() - 1);
  }

  /// Has the solver find a way past the part that could not be followed.
  bool findWayOn() {
    const Route rest = guide(ahead_.size());
    const Footholds footholds{rest, endOfPart(rest)};
    if (state_.tick() <= lastSearch_)
      return false;
    lastSearch_ = state_.tick();
    const solver::Result way =
        game_.solveCalmly(state_.world, footholds.asGoal(game_, kWorkToRejoin));
    if (way.verdict != solver::Verdict::won)
      return false;
    const std::vector<Waypoint> waypoints = footholds.joined(game_, state_, way.route);
    ahead_.assign(waypoints.begin(), waypoints.end());
    scope_.spare = std::min(scope_.spare, std::max(static_cast<int>(ahead_.size()) - way.ticks, 0));
    return true;
  }

  /// Polishing has led to a dead end. Takes a route that really wins from before it, and keeps to
  /// that until the place is passed.
  void goBack() {
    leaveAloneUntil_ = std::max(leaveAloneUntil_, state_.tick()) + kSettledAtOnce;
    lastSearch_ = -1;
    for (std::size_t back = kSettledAtOnce; back < settled_.size(); back *= 2) {
      state_ = settled_[settled_.size() - back];
      settled_.resize(settled_.size() - back);
      const solver::Result way = game_.solveCalmly(state_.world, {.workLimit = 4 * kWorkToRejoin});
      if (way.verdict == solver::Verdict::won) {
        const std::vector<Waypoint> waypoints = record(game_, state_, way.route);
        return ahead_.assign(waypoints.begin(), waypoints.end());
      }
    }
    settled_.clear();
    state_ = proven_[0];
    ahead_.assign(proven_.waypoints().begin(), proven_.waypoints().end());
  }

  Game& game_;
  Random& random_;
  const Route& proven_;
  Scope scope_;
  Work deadline_;
  std::vector<Waypoint> settled_;
  State state_; ///< Where the settled part ends.
  std::deque<Waypoint> ahead_;
  Tick leaveAloneUntil_;
  Tick lastSearch_ = -1;
  int parts_ = 0;     ///< How many have been polished,
  int hardParts_ = 0; ///< and how many of those took most of the work that they were given.
};

} // namespace

Route rehearse(Game& game, Random& random, const Route& proven, std::span<const Waypoint> guide,
               Scope scope) {
  return Rehearsal{game, random, proven, guide, scope}.run();
}

} // namespace pcat::playtester
