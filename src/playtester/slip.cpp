#include "playtester/slip.hpp"

namespace pcat::playtester {
namespace {

struct Transition {
  Input before;
  Input after;
};

/// Whether `release` lets go of a button that `press` puts down.
bool undoes(Transition release, Transition press) {
  return std::any_of(kButtons.begin(), kButtons.end(), [&](const Button& button) {
    return !(press.before.*button.held) && press.after.*button.held &&
           release.before.*button.held && !(release.after.*button.held);
  });
}

} // namespace

void delay(std::span<Change> changes, const State& before, int ticks) {
  changes[0].tick += ticks;
  for (std::size_t index = 1; index < changes.size(); ++index) {
    Change& change = changes[index];
    const bool endsTap =
        undoes({changes[index - 1].input, change.input}, {before.held, changes[0].input});
    if (endsTap || isStill(before.cat()))
      change.tick += ticks;
    change.tick = std::max(change.tick, changes[index - 1].tick + 1);
  }
}

Input turned(Input launch, int angle) {
  constexpr int kFullTurn = 36'000;
  launch.aim = static_cast<std::uint16_t>((launch.aim + angle + kFullTurn) % kFullTurn);
  return launch;
}

std::optional<Variation> mistimed(const Route& route, int cue, int ticks, Tick reaction) {
  const Waypoint& point = route[cue];
  std::vector<Change> changes{{point.tick(), point.input, cue}};
  for (const int later : route.cues(cue + 1, cue + std::min(ticks, 0) + reaction))
    if (!isLaunch(route[later].input))
      changes.push_back({route[later].tick(), route[later].input, later});
  delay(changes, point, ticks);

  int start = std::min(cue, cue + ticks);
  const std::span<const int> earlier = route.cues(0, cue);
  for (auto other = earlier.rbegin(); other != earlier.rend() && *other >= start; ++other) {
    const Waypoint& pushed = route[*other];
    if (undoes({point.held, point.input}, {pushed.held, pushed.input}) || isLaunch(pushed.input))
      return std::nullopt;
    changes.insert(changes.begin(), {changes.front().tick - 1, pushed.input, *other});
    --start;
  }
  if (start < 0)
    return std::nullopt;
  return Variation{start, {changes, start, point.tick() + ticks + reaction}};
}

Variation misaimed(const Route& route, int cue, int angle) {
  return {cue, {{{route[cue].tick(), turned(route[cue].input, angle), cue}}, cue}};
}

Tryout follow(Game& game, const Route& route, const Variation& variation, int end) {
  return follow(game, route, route[variation.start], variation.plan, end);
}

} // namespace pcat::playtester
