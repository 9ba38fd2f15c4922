#include "solver/route/polish.hpp"

#include "solver/core/effort.hpp"
#include "solver/route/edits.hpp"
#include "solver/search/search.hpp"

namespace pcat::solver {
namespace {

/// A search for a better route, within so many tiles of the best one so far.
struct Pass {
  int tiles;
  Method method;
};

/// A jump is three units of effort, so it has to save 18 ticks.
constexpr Pass kCalmPass{2,
                         {.shortestHold = kCalmHold,
                          .costOfEffort = 6,
                          .patience = 0.5,
                          .width = 3,
                          .workPerTick = 600}};

/// A press that the route can do without has to go, unless that costs more than this for each unit.
constexpr Tick kCostOfNeedlessEffort = 30;

constexpr int kCalmRounds = 3;

/// The first looks far afield for short cuts, and the last closely at the line that is left.
constexpr std::array kFastestPasses{
    Pass{12, {.move = 8, .costOfEffort = 0, .width = 4, .workPerTick = 3000}},
    Pass{3, {.move = 4, .costOfEffort = 0, .width = 12, .workPerTick = 4000}},
    Pass{1, {.move = 4, .costOfEffort = 0, .width = 48, .workPerTick = 4000}}};

class Polisher {
public:
  Polisher(Task& task, Guide& guide, const World& from) : task_(task), guide_(guide), from_(from) {}

  Script calm(const Script& route) {
    Pass pass = kCalmPass;
    std::optional<Script> calmer = searchNear(route, pass);
    if (!calmer) { // The level may need a short press.
      pass.method.shortestHold = kQuickHold;
      calmer = searchNear(route, pass);
    }
    Draft draft{task_, from_, calmer.value_or(route), kCalmHold};
    // Moving one press changes the windows of the others, and can make one of them needless.
    for (int round = 0; round < kCalmRounds; ++round) {
      dropNeedlessInput(draft, kCostOfNeedlessEffort);
      centrePresses(draft);
    }
    return draft.script();
  }

  /// It starts from the calm route, and so is never slower than that.
  Script fastest(const Script& route) {
    Script best = calm(route);
    for (const Pass& pass : kFastestPasses) {
      Draft draft{task_, from_, searchNear(best, pass).value_or(best), kQuickHold};
      shaveTicks(draft);
      if (ticksOf(draft.script()) < ticksOf(best))
        best = draft.script();
    }
    Draft draft{task_, from_, best, kQuickHold};
    shaveTicks(draft);
    return draft.script();
  }

private:
  std::optional<Script> searchNear(const Script& route, const Pass& pass) {
    Corridor corridor{task_.level(), Draft{task_, from_, route, kQuickHold}.path(), pass.tiles};
    Search search{task_, guide_, from_, pass.method, &corridor};
    if (search.run() != Verdict::won)
      return std::nullopt;
    return search.route();
  }

  Task& task_;
  Guide& guide_;
  const World& from_;
};

} // namespace

Script polished(Task& task, Guide& guide, const World& from, Script route, Style style) {
  Polisher polisher{task, guide, from};
  switch (style) {
  case Style::calm:
    return polisher.calm(route);
  case Style::fastest:
    return polisher.fastest(route);
  case Style::any:
    break;
  }
  return route;
}

} // namespace pcat::solver
