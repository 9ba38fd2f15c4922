#include "playtester/risk.hpp"

#include "playtester/skill.hpp"
#include "playtester/slip.hpp"

namespace pcat::playtester {
namespace {

/// The route is chosen for a new player, so that it is the same for all and forgives the most.
constexpr Skill kSkill = kNewPlayer;

constexpr Cost kCostOfDeath = 15 * kTicksPerSecond;
constexpr Cost kCostOfMiss = 5 * kTicksPerSecond;
constexpr Cost kCostOfHurry = 2 * kTicksPerSecond; ///< For each change too many in a second.

/// Changes that come closer together than this are awkward.
constexpr int kQuickSuccession = 8;

/// Errors are tried up to this many ticks, or steps of the aim. Larger ones are rare.
constexpr int kLargestError = 24;
constexpr int kErrorStride = 8;
constexpr int kAimErrorStep = 25;

/// How large an error to one side can be, and what a larger one costs.
struct Margin {
  int size = kLargestError;
  Cost penalty = 0;
};

Margin marginOf(const std::function<Outcome(int)>& outcomeAt, int direction) {
  Margin margin{.size = 0};
  int failing = kLargestError + 1;
  while (failing > margin.size + 1) {
    // It steps outward, since a large error may work where a small one does not.
    const int size =
        failing > kLargestError ? margin.size + kErrorStride : (margin.size + failing) / 2;
    const Outcome outcome = outcomeAt(size * direction);
    if (outcome == Outcome::arrived) {
      margin.size = size;
    } else {
      failing = size;
      margin.penalty =
          std::max(margin.penalty, outcome == Outcome::dead ? kCostOfDeath : kCostOfMiss);
    }
  }
  return margin;
}

/// Each failure means another try, which may fail in turn.
Cost costOf(Margin below, Margin above, const Skill& skill, bool inAim) {
  const auto chanceBeyond = [&](Margin margin) {
    return inAim ? chanceOfWiderThan(skill, margin.size * kAimErrorStep + kAimErrorStep / 2)
                 : chanceOfLaterThan(skill, margin.size);
  };
  const Chance under = chanceBeyond(below);
  const Chance over = chanceBeyond(above);
  return (under * below.penalty + over * above.penalty) / (kWhole - under - over);
}

/// Errors in steering that come too soon to be seen add to the error at `cue`. Those of two
/// changes together are 1.4 times as large as one, and those of three 1.7 times.
Skill skillAt(const Route& route, int cue) {
  constexpr std::array kPercent{100, 141, 173};
  std::size_t others = 0;
  for (const int other : route.cues(cue - kReactionTicks, cue + kReactionTicks)) {
    const Waypoint& point = route[other];
    const bool steers = point.input.direction() != point.held.direction();
    others += other != cue && steers && point.tick() > 0 ? 1 : 0;
  }
  Skill skill = kSkill;
  skill.timingError = skill.timingError * kPercent[std::min(others, kPercent.size() - 1)] / 100;
  return skill;
}

Risk riskOf(Game& game, const Route& route, int cue, bool inAim) {
  const int end = route.horizon(cue);
  const auto outcomeAt = [&](int error) {
    const std::optional<Variation> variation = inAim ? misaimed(route, cue, error * kAimErrorStep)
                                                     : mistimed(route, cue, error, kReactionTicks);
    return variation ? follow(game, route, *variation, end).outcome : Outcome::arrived;
  };
  const Margin below = marginOf(outcomeAt, -1);
  const Margin above = marginOf(outcomeAt, 1);
  const Skill skill = skillAt(route, cue);
  Risk risk{cue, inAim, (above.size - below.size) / 2, costOf(below, above, skill, inAim)};
  // Where only one side fails, the other may go on for ever.
  if (below.penalty == 0 || above.penalty == 0)
    risk.offCentre = above.size - below.size;
  else
    risk.costIfCentred = costOf({below.size + risk.offCentre, below.penalty},
                                {above.size - risk.offCentre, above.penalty}, skill, inAim);
  risk.costIfCentred = std::clamp(risk.costIfCentred, risk.cost / 16, risk.cost);
  risk.offCentre *= inAim ? kAimErrorStep : 1;
  return risk;
}

Cost costOfChanges(const Route& route, int from) {
  const std::span<const int> cues = route.cues();
  Cost cost = kCostOfChange * std::ssize(route.cues(from, route.last()));
  for (std::size_t index = 1; index < cues.size(); ++index)
    cost += kCostOfChange * std::max(kQuickSuccession - (cues[index] - cues[index - 1]), 0) / 2;
  for (std::size_t index = kMostChangesPerSecond; index < cues.size(); ++index)
    if (cues[index] - cues[index - kMostChangesPerSecond] < kTicksPerSecond + kQuickSuccession)
      cost += kCostOfHurry;
  return cost;
}

} // namespace

Cost Assessment::riskCost() const {
  Cost sum = 0;
  for (const Risk& risk : risks)
    sum += risk.cost;
  return sum;
}

std::optional<Assessment> assess(Game& game, const Route& route, int from, const CutOff& cutOff) {
  Assessment total;
  total.cost = total.costIfCentred = route.finish() + costOfChanges(route, from);
  const auto add = [&](const Risk& risk) {
    total.cost += risk.cost;
    total.costIfCentred += risk.costIfCentred;
    if (risk.cost > 0)
      total.risks.push_back(risk);
  };
  for (const bool inFocus : {true, false}) {
    for (const int cue : route.cues(from, route.last())) {
      if (total.costIfCentred + (inFocus ? cutOff.elsewhere : 0) >= cutOff.limit)
        return std::nullopt;
      if (cutOff.isInFocus(cue) != inFocus)
        continue;
      add(riskOf(game, route, cue, false));
      if (isLaunch(route[cue].input))
        add(riskOf(game, route, cue, true));
    }
  }
  return total;
}

Assessment assess(Game& game, const Route& route, int from) {
  return assess(game, route, from, {}).value_or(Assessment{});
}

} // namespace pcat::playtester
