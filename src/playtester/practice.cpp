#include "playtester/practice.hpp"

#include "playtester/footholds.hpp"
#include "playtester/rehearsal.hpp"
#include "playtester/risk.hpp"

namespace pcat::playtester {
namespace {

constexpr Work kWorkToFindDetour = 250'000;
constexpr Work kWorkToPolishDetour = 700'000;
constexpr int kMostDetours = 8;

/// A detour is looked for where the risks of a second or so add up to this.
constexpr Cost kWorthADetour = 100;
constexpr Cost kWorthOvertime = 700;

/// In the choice between two ways, a risk counts this many times what it costs in time.
constexpr Cost kCaution = 8;

struct Candidate {
  Route route;
  Assessment assessment;

  Cost cost() const { return assessment.cost + (kCaution - 1) * assessment.riskCost(); }
};

/// Halfway through the flight that the change at `cue` starts or is part of.
const Cat& midFlight(const Route& route, int cue) {
  constexpr int kLongest = kTicksPerSecond;
  int first = cue;
  while (first < std::min(cue + kLongest / 4, route.last()) && route[first].cat().grounded)
    ++first;
  int last = first;
  while (last < std::min(first + kLongest, route.last()) && !route[last].cat().grounded)
    ++last;
  return route[(first + last) / 2].cat();
}

class Learner {
public:
  Learner(Game& game, const Route& route, Work budget)
      : game_(game), budget_(budget), deadline_(game.work() + budget),
        best_(judged(rehearse(game, random_, route, route.waypoints(), {budget * 2 / 5}))) {}

  Practice run() {
    const Route quick = best_.route;
    lookForDetours(kWorthADetour, budget_ * 2 / 5);
    for (int tries = 0; tries < 2 && workLeft() > budget_ / 16; ++tries)
      keepIfBetter(
          judged(rehearse(game_, random_, best_.route, best_.route.waypoints(), {workLeft()})));
    // One place that is far too hard decides the level's figures, so it is worth overtime.
    lookForDetours(kWorthOvertime, -budget_ / 2);

    // A jump with time to spare is no risk, but a way with no jump at all forgives still more.
    std::optional<Window> tightest = tightestWindow(game_, best_.route);
    for (int tries = 0; tries < kMostDetours && tightest && workLeft() > 0; ++tries) {
      std::optional<Candidate> other = detour(tightest->cue);
      if (!other || other->assessment.riskCost() > best_.assessment.riskCost())
        break;
      const std::optional<Window> window = tightestWindow(game_, other->route);
      if (window && window->ticks <= tightest->ticks + tightest->ticks / 2)
        break;
      best_ = std::move(*other);
      tightest = window;
    }
    return {quick, std::move(best_.route), tightest};
  }

private:
  Work workLeft() const { return deadline_ - game_.work(); }

  Candidate judged(Route route) {
    Assessment assessment = assess(game_, route);
    return {std::move(route), std::move(assessment)};
  }

  void keepIfBetter(std::optional<Candidate> other) {
    if (other && other->cost() < best_.cost())
      best_ = std::move(*other);
  }

  /// Round places with more than that risk, until only `reserve` of the work is left.
  void lookForDetours(Cost risk, Work reserve) {
    for (int tries = 0; tries < kMostDetours && workLeft() > reserve; ++tries)
      if (const std::optional<int> cue = riskiestCue(risk))
        keepIfBetter(detour(*cue));
  }

  /// Each try at a place makes it less urgent, so that others get their turn.
  std::optional<int> riskiestCue(Cost least) const {
    const std::vector<Risk>& risks = best_.assessment.risks;
    std::optional<int> riskiest;
    Cost most = least;
    for (const Risk& risk : risks) {
      Cost sum = risk.cost;
      for (const Risk& other : risks)
        sum += std::abs(other.cue - risk.cue) < kTicksPerSecond / 2 ? other.cost : 0;
      if (sum >>= 1 + triesNear(best_.route[risk.cue].cat()); sum > most) {
        most = sum;
        riskiest = risk.cue;
      }
    }
    return riskiest;
  }

  int triesNear(const Cat& cat) const {
    return static_cast<int>(std::count_if(tried_.begin(), tried_.end(), [&](const Box& box) {
      return gapBetween(box, cat.box()) < 4 * kTile;
    }));
  }

  /// The route with another way past the change at `cue`, if the solver finds one.
  std::optional<Candidate> detour(int cue) {
    const Route& route = best_.route;
    const int tries = triesNear(route[cue].cat());
    const bool again = tries % 2 == 1;
    tried_.push_back(route[cue].cat().box());
    const int lead = tries == 0 ? 3 * kTicksPerSecond : random_.between(30, 3 * kTicksPerSecond);
    const int from = route.footholdBefore(cue - lead);
    const Footholds footholds{route, route.horizon(cue)};
    solver::Options options = footholds.asGoal(game_, kWorkToFindDetour);

    // First it keeps well clear of that flight, and the next time only of its very line.
    const Cat& flying = midFlight(route, cue);
    const bool narrowly = again || flying.form != Form::walk;
    const Box avoided = narrowly ? flying.box() : flying.box().grown(0, 3 * kTile);
    options.forbidden = [avoided](const World& world) {
      return !world.cat.grounded && avoided.overlaps(world.cat.box());
    };
    const solver::Result way = game_.solveCalmly(route[from].world, options);
    if (way.verdict != solver::Verdict::won)
      return std::nullopt;

    std::vector<Waypoint> guide = footholds.joined(game_, route[from], way.route);
    const int spare = std::max(static_cast<int>(guide.size()) - way.ticks - kTicksPerSecond, 0);
    guide.insert(guide.begin(), route.waypoints().begin(), route.waypoints().begin() + from);
    const Scope scope{kWorkToPolishDetour, from - kTicksPerSecond, spare};
    return judged(rehearse(game_, random_, route, guide, scope));
  }

  Game& game_;
  Random random_{1};
  Work budget_;
  Work deadline_;
  Candidate best_;
  std::vector<Box> tried_; ///< Where detours have been looked for.
};

} // namespace

Practice practise(Game& game, const Route& route, Work budget) {
  return Learner{game, route, budget}.run();
}

} // namespace pcat::playtester
