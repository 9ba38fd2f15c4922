#include "pcat/solver/solver.hpp"

#include "pcat/solver/search.hpp"

#include <chrono>

namespace pcat::solver {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kMostBytes = std::size_t{384} << 20;
constexpr Fixed kPixelsPerSecond = kPixel / kTicksPerSecond;

/// A coarse pass wins most levels. Finer ones look for what slipped through it.
constexpr std::array kGrains{
    Grain{.position = 8 * kPixel,
          .speed = 96 * kPixelsPerSecond,
          .phase = 24,
          .aim = 500,
          .powers = 1},
    Grain{.position = 4 * kPixel,
          .speed = 48 * kPixelsPerSecond,
          .phase = 16,
          .aim = 300,
          .powers = 2},
    Grain{.position = kPixel, .speed = 16 * kPixelsPerSecond, .phase = 8, .aim = 100, .powers = 3},
};

/// The share of the time limit that each finer pass may use.
constexpr double kSecondLook = 0.1;

Clock::time_point after(double seconds) {
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(
                            std::chrono::duration<double>(std::min(seconds, 1e6)));
}

Verdict run(Search& search, Clock::time_point deadline, const std::atomic<bool>* cancel) {
  for (unsigned count = 1; !search.succeeded(); ++count) {
    if (!search.advance())
      return Verdict::noRoute;
    if (count % 16 == 0 &&
        (Clock::now() > deadline || search.bytes() > kMostBytes || (cancel && *cancel)))
      break;
  }
  return search.succeeded() ? Verdict::won : Verdict::outOfTime;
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
  const Clock::time_point deadline = after(options.seconds);
  Quest quest{level, tuning, options.target,
              Guide{level, options.target ? std::vector{*options.target} : level.goals()},
              std::vector<bool>(static_cast<std::size_t>(level.columns()) * level.rows())};
  World start = from;
  Result result{.route = awaitRespawn(start, level, tuning)};

  Script best;
  int shortfall = INT32_MAX;
  const bool searchable =
      start.status == Status::playing && (options.target || !level.goals().empty());
  for (std::size_t pass = 0; searchable && pass < kGrains.size(); ++pass) {
    Search search{quest, start, kGrains[pass]};
    const Verdict verdict =
        run(search, pass == 0 ? deadline : std::min(deadline, after(options.seconds * kSecondLook)),
            options.cancel);
    if (search.shortfall() < shortfall) {
      shortfall = search.shortfall();
      best = search.route();
    }
    if (pass == 0)
      result.verdict = verdict;
    if (verdict != Verdict::noRoute)
      break;
  }
  for (const Hold& hold : best)
    append(result.route, hold.input, hold.ticks);

  // Only the replay can say "won": it starts from scratch, and trusts nothing of the search.
  World end = from;
  Events events;
  for (const Hold& hold : result.route)
    for (Tick tick = 0; tick < hold.ticks; ++tick)
      step(end, level, tuning, hold.input, events);
  if (quest.fulfilledBy(end))
    result.verdict = Verdict::won;
  else if (result.verdict == Verdict::won)
    result.verdict = Verdict::noRoute;
  result.ticks = end.tick - from.tick;
  if (end.status == Status::won && !result.route.empty()) // The last move is as long as any other.
    result.route.back().ticks = std::max(result.route.back().ticks, kTicksPerMove);
  result.closest = placeOf(end.cat.centre());
  result.reached = std::move(quest.reached);
  return result;
}

} // namespace pcat::solver
