#include "playtester/stretches.hpp"

#include "playtester/player.hpp"

namespace pcat::playtester {
namespace {

constexpr int kMostAttempts = 64 * kAttemptsInBatch;

/// With fewer successes than this, a mean says little, so the stretch gets more work.
constexpr int kFewSuccesses = 12;
constexpr int kMoreWork = 3;

/// A stretch ends on the first foothold after its checkpoint, if one comes soon. Otherwise an
/// error in a jump through the checkpoint would be forgotten.
int endOfStretch(const Route& route, int from) {
  int touch = from;
  while (touch < route.last() && route[touch].world.checkpoint == route[from].world.checkpoint)
    ++touch;
  for (int index = touch; index < std::min(touch + kTicksPerSecond, route.last()); ++index)
    if (route[index].cat().grounded)
      return index;
  return touch;
}

Stretch playStretch(Game& game, Player& player, int from, int to, Work budget) {
  Stretch stretch;
  std::vector<Tick> times;
  const Work start = game.work();
  const auto wantsMore = [&] {
    const Work allowed = stretch.successes < kFewSuccesses ? kMoreWork * budget : budget;
    return game.work() - start < allowed && stretch.attempts < kMostAttempts;
  };
  do {
    const Attempt attempt = player.attempt(from, to, stretch.attempts++);
    stretch.ticks += attempt.ticks;
    if (attempt.survived) {
      ++stretch.successes;
      times.push_back(attempt.ticks);
    } else {
      stretch.ticks += game.tuning().respawn_time + kReactionTicks;
      stretch.deaths.push_back(attempt.end);
    }
  } while (stretch.attempts % kAttemptsInBatch != 0 || wantsMore());
  std::sort(times.begin(), times.end());
  stretch.cleanTicks = times.empty() ? to - from : times[times.size() / 4];
  return stretch;
}

} // namespace

double Stretch::meanDeaths() const {
  return static_cast<double>(deaths.size()) / std::max(successes, 1);
}

double Stretch::meanSeconds() const {
  return static_cast<double>(ticks) / (std::max(successes, 1) * kTicksPerSecond);
}

void poolWhereOutOfOrder(std::span<Stretch> bySkill) {
  struct Pool {
    Stretch sum;
    std::size_t skills = 1;
  };
  std::vector<Pool> pools;
  for (const Stretch& stretch : bySkill) {
    pools.push_back({stretch});
    while (pools.size() > 1 && pools.back().sum.meanDeaths() > pools.end()[-2].sum.meanDeaths()) {
      const Pool better = std::move(pools.back());
      pools.pop_back();
      Stretch& sum = pools.back().sum;
      sum.attempts += better.sum.attempts;
      sum.successes += better.sum.successes;
      sum.ticks += better.sum.ticks;
      sum.deaths.insert(sum.deaths.end(), better.sum.deaths.begin(), better.sum.deaths.end());
      pools.back().skills += better.skills;
    }
  }
  auto next = bySkill.begin();
  for (const Pool& pool : pools)
    next = std::fill_n(next, pool.skills, pool.sum);
}

std::vector<Stretch> playStretches(Game& game, const Route& route, const Skill& skill,
                                   Work budget) {
  Player player{game, route, skill};
  std::vector<Stretch> stretches;
  for (int from = 0; from < route.last();) {
    const int to = endOfStretch(route, from);
    Stretch stretch = playStretch(game, player, from, to, budget * (to - from) / route.last());
    stretch.from = route[from].world.checkpoint;
    stretch.to = to < route.last() ? route[to].world.checkpoint : cellOf(route[to].cat());
    stretches.push_back(std::move(stretch));
    from = to;
  }
  return stretches;
}

} // namespace pcat::playtester
