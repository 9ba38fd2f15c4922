#include "playtester/polish.hpp"

#include "playtester/replan.hpp"
#include "playtester/risk.hpp"
#include "playtester/skill.hpp"
#include "playtester/slip.hpp"

namespace pcat::playtester {
namespace {

constexpr Cost kSlightRisk = 8;
constexpr Cost kGreatRisk = 240;
constexpr Tick kLongestPause = 4 * kTicksPerSecond;

struct Draft {
  Route route;
  Assessment assessment;
};

/// A route with more changes must be clearly safer, since errors add up in ways that go unassessed.
/// One with fewer may be a little riskier.
Cost costToBeat(const Draft& draft, const Route& other) {
  Cost worst = 0;
  for (const Risk& risk : draft.assessment.risks)
    worst = std::max(worst, risk.cost);
  const Cost more = std::ssize(other.cues()) - std::ssize(draft.route.cues());
  return draft.assessment.cost + (more < 0 ? worst / 5 : -std::min<Cost>(more, 2) * worst / 4);
}

class Polisher {
public:
  Polisher(Game& game, Random& random, Route route, int from, int to)
      : game_(game), random_(random), from_(from), span_(to - from), best_{std::move(route), {}} {}

  Route run(Work allowance) {
    const Work start = game_.work();
    best_.assessment = assess(game_, best_.route, from_);
    Draft untidy = best_;
    dropNeedlessChanges();
    spaceOutReleases();
    best_.assessment = assess(game_, best_.route, from_);
    if (untidy.assessment.costIfCentred + untidy.assessment.cost <
        best_.assessment.costIfCentred + best_.assessment.cost)
      best_ = std::move(untidy);

    const auto mayGoOn = [&] {
      return game_.work() - start <
             allowance * std::clamp(risk(), kGreatRisk / 4, kGreatRisk) / kGreatRisk;
    };
    centre(best_);
    for (int cue = nextCue(from_); cue != kNoCue && mayGoOn(); cue = nextCue(cue + 1))
      for (const Variation& variation : tweaksAt(cue))
        if (consider(variation))
          break;
    while (risk() > kSlightRisk && mayGoOn())
      if (consider(guess()))
        centre(best_);
    return std::move(best_.route);
  }

private:
  int to(const Route& route) const { return std::min(from_ + span_, route.last()); }

  int nextCue(int index) const {
    const std::span<const int> cues = best_.route.cues(index, to(best_.route));
    return cues.empty() ? kNoCue : cues.front();
  }

  /// Risks further on are left for later, when more of what follows them is in view.
  Cost risk() const {
    Cost sum = 0;
    for (const Risk& risk : best_.assessment.risks)
      sum += risk.cue < to(best_.route) ? risk.cost : 0;
    return sum;
  }

  /// Ways to do without the change at `cue`: skip it, merge it with the next, or run straight on.
  std::vector<Variation> omissionsAt(int cue) const {
    const Route& route = best_.route;
    const Waypoint& point = route[cue];
    std::vector<Variation> variations{{cue, {{{point.tick(), point.held, cue}}, cue}}};
    if (const std::span<const int> later = route.cues(cue + 1, route.last()); !later.empty())
      variations.push_back({cue, {{{point.tick(), route[later[0]].input, later[0]}}, cue}});
    for (const Tick ticks : {20, 60})
      variations.push_back({cue, {{{point.tick(), point.held}}, cue, point.tick() + ticks}});
    return variations;
  }

  std::vector<Variation> tweaksAt(int cue) const {
    std::vector<Variation> variations = omissionsAt(cue);
    if (isStill(best_.route[cue].cat())) // It may be waiting for nothing.
      for (const int ticks : {-96, -48, -24, -8})
        if (const auto earlier = mistimed(best_.route, cue, ticks, 0))
          variations.push_back(*earlier);
    return variations;
  }

  /// The solver presses much that does nothing. That is quicker to drop than to assess.
  void dropNeedlessChanges() {
    Route& route = best_.route;
    const auto dropsOne = [&](const Variation& variation) {
      const Tryout tryout = follow(game_, route, variation, route.last());
      if (!tryout.arrived() || tryout.tick > route.finish())
        return false;
      Route simpler = withTryout(game_, route, variation.start, tryout);
      if (simpler.cues().size() >= route.cues().size())
        return false;
      route = std::move(simpler);
      return true;
    };
    for (int cue = nextCue(from_); cue != kNoCue;) {
      const std::vector<Variation> variations = omissionsAt(cue);
      const bool dropped = std::any_of(variations.begin(), variations.end(), dropsOne);
      cue = nextCue(dropped ? cue : cue + 1);
    }
  }

  /// Where it makes no difference when jump is let go, it is let go well clear of other changes.
  void spaceOutReleases() {
    Route& route = best_.route;
    for (int cue = nextCue(from_); cue != kNoCue; cue = nextCue(cue + 1)) {
      const std::span<const int> before = route.cues(0, cue);
      const std::span<const int> after = route.cues(cue + 1, route.last());
      if (route[cue].input.jump || !route[cue].held.jump || before.empty() || after.empty())
        continue;
      const int next = after.front();
      const int middle = std::max((before.back() + next) / 2, next - kReactionTicks);
      const std::optional<Variation> moved = mistimed(route, cue, middle - cue, 0);
      if (!moved || moved->start < from_ || middle == cue)
        continue;
      State state = route[moved->start];
      make(game_, state, moved->plan.changes.front());
      game_.holdUntil(state, route[next].tick());
      if (state.world != route[next].world)
        continue;
      if (const Tryout tryout = follow(game_, route, *moved, route.last()); tryout.arrived()) {
        route = withTryout(game_, route, moved->start, tryout);
        cue = middle;
      }
    }
  }

  /// What `variation` makes of a draft, unless it fails or is sure to cost too much.
  std::optional<Draft> vary(const Draft& draft, const Variation& variation) {
    if (variation.start < from_)
      return std::nullopt;
    const Tryout tryout = follow(game_, draft.route, variation, draft.route.last());
    if (!tryout.arrived() || tryout.tick >= draft.assessment.cost)
      return std::nullopt;
    Route route = withTryout(game_, draft.route, variation.start, tryout);
    CutOff cutOff{costToBeat(draft, route), variation.start + kReactionTicks / 2};
    for (const Risk& risk : draft.assessment.risks)
      cutOff.elsewhere += cutOff.isInFocus(risk.cue) ? 0 : risk.costIfCentred;
    std::optional<Assessment> assessment = assess(game_, route, from_, cutOff);
    if (!assessment)
      return std::nullopt;
    return Draft{std::move(route), std::move(*assessment)};
  }

  /// Moves one change toward the middle of what works, if that lowers the cost.
  bool centre(Draft& draft, const Risk risk) {
    for (const int amount : {risk.offCentre, risk.offCentre / 2}) {
      for (const Tick reaction : {0, kReactionTicks}) {
        const std::optional<Variation> variation =
            risk.inAim ? misaimed(draft.route, risk.cue, amount)
                       : mistimed(draft.route, risk.cue, amount, reaction);
        std::optional<Draft> moved =
            variation && amount != 0 ? vary(draft, *variation) : std::nullopt;
        if (moved && moved->assessment.cost < draft.assessment.cost) {
          draft = std::move(*moved);
          return true;
        }
        if (risk.inAim || draft.route.cues(risk.cue + 1, risk.cue + kReactionTicks).empty())
          break;
      }
    }
    return false;
  }

  /// Centres the changes that gain the most from it first.
  void centre(Draft& draft) {
    constexpr int kMostTries = 6;
    std::vector<int> stuck;
    for (int tries = 0; tries < kMostTries; ++tries) {
      const Risk* worst = nullptr;
      const auto gain = [](const Risk& risk) { return risk.cost - risk.costIfCentred; };
      for (const Risk& risk : draft.assessment.risks)
        if (gain(risk) > (worst != nullptr ? gain(*worst) : 2) &&
            std::find(stuck.begin(), stuck.end(), risk.cue) == stuck.end())
          worst = &risk;
      if (worst == nullptr)
        return;
      if (const int cue = worst->cue; !centre(draft, *worst))
        stuck.push_back(cue);
    }
  }

  bool consider(const Variation& variation) {
    std::optional<Draft> draft = vary(best_, variation);
    if (!draft)
      return false;
    // A new way is seldom well timed at first, so one that promises much is centred to be judged.
    const Cost now = costToBeat(best_, draft->route);
    if (draft->assessment.cost >= now && draft->assessment.costIfCentred + risk() / 2 < now)
      centre(*draft);
    if (draft->assessment.cost >= now)
      return false;
    best_ = std::move(*draft);
    return true;
  }

  /// A cue, with a chance that goes by its risk.
  int riskyCue() {
    Cost left = random_.between(0, static_cast<int>(risk()) - 1);
    for (const Risk& risk : best_.assessment.risks)
      if ((left -= risk.cost) < 0)
        return risk.cue;
    return from_;
  }

  /// The next few changes from `start`, each a little earlier or later than the one before is.
  Variation jiggled(int start) {
    const Route& route = best_.route;
    Variation variation{start, {.progress = start}};
    int count = random_.between(1, 5);
    int shift = 0;
    Tick earliest = route[start].tick();
    for (const int cue : route.cues(start, route.last())) {
      if (count-- == 0)
        break;
      shift += random_.between(-9, 9);
      const Tick tick = std::max(route[cue].tick() + shift, earliest);
      variation.plan.changes.push_back({tick, route[cue].input, cue});
      earliest = tick + 1;
    }
    return variation;
  }

  /// Something else to try at a risky change, or shortly before it.
  Variation guess() {
    const Route& route = best_.route;
    const int cue = riskyCue();
    const int back = random_.oneIn(3) ? 0 : random_.between(-10, 70);
    const int start = std::clamp(cue - back, from_, route.last() - 1);
    const Waypoint& point = route[start];
    if (random_.oneIn(3))
      return jiggled(start);
    Variation variation{start, {.progress = start}};
    const bool mayPause = point.cat().grounded || point.cat().aiming();
    if (mayPause && !game_.actorsAround(route[cue].cat()).empty() && random_.oneIn(2)) {
      const Tick pause = random_.between(10, kLongestPause);
      variation.plan.changes = {{point.tick(), {}}, {point.tick() + pause, point.input, start}};
    } else {
      improvise(random_, variation.plan, point.tick(), point);
    }
    return variation;
  }

  Game& game_;
  Random& random_;
  int from_;
  int span_;
  Draft best_;
};

} // namespace

Route withTryout(Game& game, const Route& route, int start, const Tryout& tryout) {
  std::vector<Waypoint> waypoints = record(game, route[start], scriptOf(tryout, route[start]));
  if (waypoints.back().playing()) {
    waypoints.back() = route[route.last()];
    waypoints.back().spliced = true;
  }
  waypoints.insert(waypoints.begin(), route.waypoints().begin(), route.waypoints().begin() + start);
  return Route{std::move(waypoints)};
}

Route polish(Game& game, Random& random, Route route, int from, int to, Work allowance) {
  if (route.cues(from, to).empty())
    return route;
  return Polisher{game, random, std::move(route), from, to}.run(allowance);
}

} // namespace pcat::playtester
