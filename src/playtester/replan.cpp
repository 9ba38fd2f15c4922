#include "playtester/replan.hpp"

#include "playtester/slip.hpp"

namespace pcat::playtester {
namespace {

/// A failure is blamed on one of this many changes before it.
constexpr std::size_t kSuspects = 4;

/// A change is adjusted in steps of so many ticks, or so many hundredths of a degree.
constexpr int kTimeStep = 3;
constexpr int kAimStep = 60;
constexpr int kMostTimeSteps = 7;
constexpr int kMostAimSteps = 16;

/// A cat that stands still among lifts or creatures can wait for a better moment.
constexpr int kWaitStep = 12;
constexpr int kMostWaitSteps = 50;

using Adjusted = std::function<Tryout(int steps)>;

/// From an adjustment that works, goes on to the last one that does in that direction.
int lastThatWorks(const Adjusted& adjusted, int steps, int direction, int most) {
  const int limit = steps + direction * most;
  while (steps != limit && adjusted(steps + direction).arrived())
    steps += direction;
  return steps;
}

/// The middle of the nearest run of adjustments that work.
std::optional<Tryout> adjust(const Adjusted& adjusted, int most) {
  for (int size = 1; size <= most; ++size)
    for (const int direction : {1, -1})
      if (const int first = size * direction; adjusted(first).arrived())
        return adjusted((first + lastThatWorks(adjusted, first, direction, most)) / 2);
  return std::nullopt;
}

/// Tries variations on a failed tryout.
struct Replanner {
  Game& game;
  const Route& route;
  const State& state;
  const Plan& plan;
  const Tryout& failed;
  int end;

  Tick firstFreeTick() const {
    const Tick afterPlan = plan.changes.empty() ? state.tick() : plan.changes.back().tick + 1;
    return std::max(afterPlan, plan.fixedUntil);
  }

  /// The plan that makes the first `count` changes of the failed tryout.
  Plan keeping(std::size_t count) const {
    Plan kept = plan;
    kept.changes.assign(failed.changes.begin(),
                        failed.changes.begin() + static_cast<std::ptrdiff_t>(count));
    return kept;
  }

  Tryout withTiming(std::size_t index, int ticks) const {
    Plan moved = keeping(index + 1);
    const Tick tick = moved.changes[index].tick += ticks;
    if (tick < firstFreeTick() || (index > 0 && tick <= moved.changes[index - 1].tick))
      return {};
    return follow(game, route, state, moved, end);
  }

  Tryout withAim(std::size_t index, int angle) const {
    Plan aimed = keeping(index + 1);
    aimed.changes[index].input = turned(aimed.changes[index].input, angle);
    return follow(game, route, state, aimed, end);
  }

  std::optional<Tryout> adjusting(std::size_t index) const {
    const Change& change = failed.changes[index];
    if (isLaunch(change.input))
      if (auto tryout = adjust([&](int n) { return withAim(index, n * kAimStep); }, kMostAimSteps))
        return tryout;
    const Cat& cat = route[std::max(change.cue, 0)].cat();
    if (isStill(cat) && !game.actorsAround(cat).empty())
      return adjust([&](int n) { return withTiming(index, n * kWaitStep); }, kMostWaitSteps);
    if (isLaunch(change.input))
      return std::nullopt;
    return adjust([&](int n) { return withTiming(index, n * kTimeStep); }, kMostTimeSteps);
  }

  Tryout guessing(Random& random) const {
    const Tick first = firstFreeTick();
    const bool atOnce = random.oneIn(2);
    const Tick tick = atOnce ? first : random.between(first, std::max(first, failed.tick - 10));
    std::size_t count = plan.changes.size();
    while (count < failed.changes.size() && failed.changes[count].tick < tick)
      ++count;
    Plan guess = keeping(count);
    State like = count == 0 ? state : route[std::min(progressAfter(guess), end)];
    like.held = count == 0 ? state.held : buttonsOf(guess.changes.back().input);
    improvise(random, guess, tick, like);
    return follow(game, route, state, guess, end);
  }
};

} // namespace

std::optional<Tryout> replan(Game& game, const Route& route, const State& state, const Plan& plan,
                             const Tryout& failed, int end, int guesses) {
  const Replanner replanner{game, route, state, plan, failed, end};
  if (failed.outcome == Outcome::dead && failed.tick < replanner.firstFreeTick())
    return std::nullopt;

  const std::size_t count = failed.changes.size();
  const std::size_t first = std::max(plan.changes.size(), count - std::min(count, kSuspects));
  for (std::size_t index = first; index < count; ++index)
    if (std::optional<Tryout> tryout = replanner.adjusting(index); tryout && tryout->arrived())
      return tryout;

  // Of the first few guesses that work, the one with the fewest changes is the easiest to play.
  constexpr int kEnough = 3;
  Random random{Hasher{}.add(state.cat().position, state.tick()).value()};
  std::optional<Tryout> best;
  for (int guess = 0, found = 0; guess < guesses && found < kEnough; ++guess) {
    if (Tryout tryout = replanner.guessing(random); tryout.arrived()) {
      ++found;
      if (!best || tryout.changes.size() < best->changes.size())
        best = std::move(tryout);
    }
  }
  return best;
}

Tryout centreAim(Game& game, const Route& route, const State& state, const Plan& plan,
                 Tryout tryout, int end) {
  if (tryout.changes.empty() || !isLaunch(tryout.changes[0].input))
    return tryout;
  constexpr int kWideEnough = 6;
  const Replanner replanner{game, route, state, plan, tryout, end};
  const Adjusted aimed = [&](int steps) { return replanner.withAim(0, steps * kAimStep); };
  const int left = lastThatWorks(aimed, 0, 1, kWideEnough);
  const int right = lastThatWorks(aimed, 0, -1, kWideEnough);
  const Tryout centred = replanner.withAim(0, (left + right) * kAimStep / 2);
  return centred.arrived() ? centred : tryout;
}

Input randomInput(Random& random, const World& world, Input held) {
  const Cat& cat = world.cat;
  if (cat.aiming()) {
    const int power = random.oneIn(4) ? 10 * random.between(3, 9) : 100;
    return turned({.power = static_cast<std::uint8_t>(power)}, 50 * random.between(0, 719));
  }
  Input input{.left = held.left, .right = held.right, .jump = held.jump};
  const bool steers = cat.form != Form::flap && random.oneIn(2);
  if (steers) {
    const int direction = random.between(-1, 1);
    input.left = direction < 0;
    input.right = direction > 0;
  }
  if (!steers || random.oneIn(3))
    input.jump = !held.jump;
  input.pounce = world.hasBell && !held.pounce && random.oneIn(4);
  input.down = cat.grounded && input.jump && !held.jump && random.oneIn(12);
  return input;
}

void improvise(Random& random, Plan& plan, Tick tick, const State& like) {
  const int most = like.cat().form == Form::flap ? 5 : 3;
  Input held = like.held;
  for (int count = like.cat().aiming() ? 1 : random.between(1, most); count > 0; --count) {
    held = randomInput(random, like.world, held);
    plan.changes.push_back({tick, held});
    tick += random.between(8, like.cat().form == Form::flap ? 28 : 56);
  }
  plan.fixedUntil = std::max(plan.fixedUntil, plan.changes.back().tick + random.between(4, 24));
}

} // namespace pcat::playtester
