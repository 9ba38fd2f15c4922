#include "solver/route/draft.hpp"

#include "pcat/assert.hpp"
#include "solver/core/effort.hpp"

namespace pcat::solver {
namespace {

constexpr Tick kOvertime = kTicksPerSecond / 2;
constexpr Fixed kFarthestStray = 6 * kTile;

constexpr Work kLeastWork = 1'000'000;
constexpr Work kWorkPerTick = 600;

/// With equal neighbours joined, and empty holds left out.
Script joined(const Script& script) {
  Script result;
  for (const Hold& hold : script)
    append(result, hold.input, hold.ticks);
  return result;
}

/// The last hold does not count, since it can go on after the success.
std::ptrdiff_t holdsShorterThan(Tick ticks, const Script& script) {
  return std::count_if(script.begin(), script.end() - 1,
                       [&](const Hold& hold) { return hold.ticks < ticks; });
}

} // namespace

Draft::Draft(Task& task, const World& from, const Script& route, Tick shortestHold)
    : task_(task), shortestHold_(shortestHold),
      lastWork_(task.work() + kLeastWork + kWorkPerTick * ticksOf(route)), starts_{from},
      path_{from.cat.centre()} {
  adopt(route);
}

std::optional<Tick> Draft::play(const Script& edited) {
  const std::size_t first = sameAtStart(edited);
  const auto sameAtEnd = static_cast<std::size_t>(
      std::mismatch(edited.rbegin(), edited.rend(), script_.rbegin(), script_.rend()).first -
      edited.rbegin());
  world_ = starts_[first];
  task_.addWork(static_cast<Work>(edited.size()) / 8);
  for (std::size_t line = first; line < edited.size(); ++line) {
    // Back in a world of the old route, with the same input to come, the rest is known.
    const std::size_t left = edited.size() - line;
    if (left <= sameAtEnd && world_ == starts_[script_.size() - left])
      return static_cast<Tick>(path_.size()) - 1;

    for (Tick tick = edited[line].ticks + (left == 1 ? kOvertime : 0); tick > 0; --tick) {
      const Fate fate = task_.playTick(world_, edited[line].input);
      const Tick ticks = world_.tick - starts_.front().tick;
      if (fate == Fate::succeeded)
        return ticks;
      const Vec stray = world_.cat.centre() - path_[std::min<std::size_t>(ticks, path_.size() - 1)];
      if (fate == Fate::failed || std::max(magnitude(stray.x), magnitude(stray.y)) > kFarthestStray)
        return std::nullopt;
    }
  }
  return std::nullopt;
}

bool Draft::isUnhurried(const Script& edited) const {
  const Script script = joined(edited);
  return std::ranges::all_of(std::array{shortestHold_, kQuickHold}, [&](Tick ticks) {
    return holdsShorterThan(ticks, script) <= holdsShorterThan(ticks, script_);
  });
}

void Draft::adopt(const Script& edited) {
  Script script = joined(edited);
  const std::size_t first = sameAtStart(script);
  world_ = starts_[first];
  starts_.resize(first);
  path_.resize(world_.tick - (first > 0 ? starts_.front().tick : world_.tick) + 1);
  script_.resize(first);
  script.back().ticks += kOvertime;

  Fate fate = Fate::playing;
  for (std::size_t line = first; line < script.size() && fate == Fate::playing; ++line) {
    starts_.push_back(world_);
    for (Tick tick = 0; tick < script[line].ticks && fate == Fate::playing; ++tick) {
      fate = task_.playTick(world_, script[line].input);
      append(script_, script[line].input);
      path_.push_back(world_.cat.centre());
    }
  }
  PCAT_ASSERT(fate == Fate::succeeded);
}

/// How many holds need not be played again. The last of either script always must.
std::size_t Draft::sameAtStart(const Script& edited) const {
  std::size_t line = 0;
  while (line + 1 < edited.size() && line + 1 < script_.size() && edited[line] == script_[line])
    ++line;
  return line;
}

} // namespace pcat::solver
