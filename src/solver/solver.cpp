#include "solver/solver.hpp"

#include "sim/playback.hpp"
#include "solver/moves.hpp"
#include "solver/search.hpp"

#include <chrono>

namespace pcat::solver {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostBytes = std::size_t{384} << 20;

/// The search gives up after so many states without reaching a new cell.
constexpr double kPatience = 100'000;

Verdict run(Search& search, const Options& options, Clock::time_point start) {
  const auto spent = [&] {
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return (options.timeLimit && seconds > *options.timeLimit) ||
           (options.workLimit && search.work() > *options.workLimit) ||
           search.bytes() > kMostBytes || (options.cancel != nullptr && *options.cancel);
  };
  for (unsigned count = 1; !search.succeeded(); ++count) {
    if (count % 16 == 0 && spent())
      return Verdict::outOfTime;
    if (!search.advance() ||
        std::max(search.stale(), search.fruitless()) > kPatience * options.patience)
      return search.succeeded() ? Verdict::won : Verdict::noRoute;
  }
  return Verdict::won;
}

/// Plays a dead cat on until it is back, and gives the script of that wait.
Script awaitRespawn(World& world, const Level& level, const Tuning& tuning) {
  Script wait;
  Events events;
  for (Tick tick = 0; world.status == Status::dead && tick < 60 * kTicksPerSecond; ++tick) {
    step(world, level, tuning, {}, events);
    append(wait, {});
  }
  return wait;
}

} // namespace

Result solve(const Level& level, const Tuning& tuning, const World& from, const Options& options) {
  const Clock::time_point start = Clock::now();
  World alive = from;
  Result result{.route = awaitRespawn(alive, level, tuning)};
  Search search{level, tuning, alive, options};
  if (alive.status == Status::playing &&
      (options.target || options.succeeds || !level.goals().empty()))
    result.verdict = run(search, options, start);
  for (const Hold& hold : search.route())
    append(result.route, hold.input, hold.ticks);
  result.work = search.work();
  result.reached = search.reached();

  // Only the replay can say "won": it starts from scratch, and trusts nothing of the search.
  const World end = played(from, level, tuning, result.route);
  if (hasReached(end, level, options))
    result.verdict = Verdict::won;
  else if (result.verdict == Verdict::won)
    result.verdict = Verdict::noRoute;
  result.ticks = end.tick - from.tick;
  result.closest = cellPosOf(end.cat.centre());
  if (end.status == Status::won && !result.route.empty()) // The last move is as long as any other.
    result.route.back().ticks = std::max(result.route.back().ticks, kTicksPerMove);
  return result;
}

Result solve(const Level& level, const Tuning& tuning, const Options& options) {
  return solve(level, tuning, startWorld(level, tuning), options);
}

} // namespace pcat::solver
