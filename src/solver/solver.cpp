#include "solver/solver.hpp"

#include "sim/playback.hpp"
#include "solver/search.hpp"

#include <chrono>

namespace pcat::solver {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostBytes = std::size_t{384} << 20;

/// Once only details are left to try, the search gives up after so many states without reaching a
/// new cell, for each second of its time limit from 10 to 30.
constexpr double kPatience = 15'000;

/// Round lifts and creatures there is always another moment to try. If time runs out after so many
/// states without a new cell, it was not time that the search lacked.
constexpr int kHopeless = 300'000;

Verdict run(Search& search, const Options& options, Clock::time_point start) {
  const auto cancelled = [&] { return options.cancel != nullptr && *options.cancel; };
  const auto spent = [&] {
    return std::chrono::duration<double>(Clock::now() - start).count() > options.seconds ||
           search.bytes() > kMostBytes || cancelled();
  };
  for (unsigned count = 1; !search.succeeded(); ++count) {
    if (count % 16 == 0 && spent())
      return search.stale() > kHopeless && !cancelled() ? Verdict::noRoute : Verdict::outOfTime;
    if (!search.advance() ||
        search.fruitless() > kPatience * std::clamp(options.seconds, 10.0, 30.0))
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
  Search search{level, tuning, alive, options.target};
  if (alive.status == Status::playing && (options.target || !level.goals().empty()))
    result.verdict = run(search, options, start);
  for (const Hold& hold : search.route())
    append(result.route, hold.input, hold.ticks);
  result.reached = search.reached();

  // Only the replay can say "won": it starts from scratch, and trusts nothing of the search.
  const World end = played(from, level, tuning, result.route);
  if (hasReached(end, level, options.target))
    result.verdict = Verdict::won;
  else if (result.verdict == Verdict::won)
    result.verdict = Verdict::noRoute;
  result.ticks = end.tick - from.tick;
  result.closest = cellPosOf(end.cat.centre());
  if (end.status == Status::won && !result.route.empty()) // The last move is as long as any other.
    result.route.back().ticks = std::max(result.route.back().ticks, kTicksPerMove);
  return result;
}

} // namespace pcat::solver
