#include "solver/solver.hpp"

#include "pcat/assert.hpp"
#include "solver/route/polish.hpp"
#include "solver/search/search.hpp"

namespace pcat::solver {
namespace {

/// Plays a dead cat on until it is back, and gives the script of that wait.
Script awaitRespawn(Task& task, World& world) {
  constexpr Tick kLongestWait = 60 * kTicksPerSecond; // In endless mode it never comes back.
  Script wait;
  for (Tick tick = 0;
       world.status == Status::dead && task.fateOf(world) == Fate::failed && tick < kLongestWait;
       ++tick) {
    task.playTick(world, {});
    append(wait, {});
  }
  return wait;
}

/// The verdict, and the first route that is found.
Result decide(Task& task, Guide& guide, const World& from, const Options& options) {
  const Method method{.move = std::max(Method{}.move, options.shortestHold),
                      .shortestHold = options.shortestHold,
                      .patience = options.patience};
  Search search{task, guide, from, method};
  Verdict verdict = task.fateOf(from) == Fate::succeeded ? Verdict::won : Verdict::noRoute;
  if (task.fateOf(from) == Fate::playing && (options.succeeds || !task.targets().empty()))
    verdict = search.run();
  Result result{.verdict = verdict, .route = search.route(), .reached = search.tracks().reached};
  if (verdict == Verdict::noRoute)
    result.obstacle = findObstacle(search, guide, task.level());
  return result;
}

/// Plays the route from scratch, trusting nothing of the search, and notes where it ends.
void replay(Task& task, World world, Result& result) {
  Fate fate = task.fateOf(world);
  for (const Hold& hold : result.route)
    for (Tick tick = 0; tick < hold.ticks; ++tick, ++result.ticks)
      fate = task.playTick(world, hold.input);
  PCAT_ASSERT((fate == Fate::succeeded) == (result.verdict == Verdict::won));
  result.closest = cellPosOf(world.cat.centre());
  if (world.status == Status::won && !result.route.empty()) // The last hold need not be hurried.
    result.route.back().ticks = std::max(result.route.back().ticks, kCalmHold);
}

} // namespace

Result solve(const Level& level, const Tuning& tuning, const World& from, const Options& options) {
  Task task{level, tuning, options};
  Guide guide{task};
  World alive = from;
  Script route = awaitRespawn(task, alive);

  Result result = decide(task, guide, alive, options);
  if (result.verdict == Verdict::won && !result.route.empty())
    result.route = polished(task, guide, alive, std::move(result.route), options.style);
  for (const Hold& hold : result.route)
    append(route, hold.input, hold.ticks);
  result.route = std::move(route);
  replay(task, from, result);
  result.work = task.work();
  return result;
}

Result solve(const Level& level, const Tuning& tuning, const Options& options) {
  return solve(level, tuning, startWorld(level, tuning), options);
}

} // namespace pcat::solver
