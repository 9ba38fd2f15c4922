#include "playtester/footholds.hpp"

namespace pcat::playtester {
namespace {

constexpr Tick kLongestStop = 3 * kTicksPerSecond;

/// The cat is safe once it has been at rest for this long.
constexpr Tick kRestTicks = 12;

std::pair<int, int> keyOf(const Cat& cat) { return {cellOf(cat).column, cellOf(cat).row}; }

std::optional<State> stopWith(Game& game, State state, Input input,
                              const std::function<bool(const Cat&)>& allowed) {
  Tick rested = 0;
  for (Tick tick = 0; tick < kLongestStop && state.playing(); ++tick) {
    game.play(state, input);
    const Cat& cat = state.cat();
    if (allowed && !allowed(cat))
      return std::nullopt;
    const Fixed slide = cat.keepsMomentum ? cat.velocity.x / (kPixel / 16) : 0;
    if (cat.grounded)
      input = {.left = slide > 0, .right = slide < 0};
    rested = cat.aiming() || (cat.grounded && cat.velocity.x == 0) ? rested + 1 : 0;
    if (rested >= kRestTicks && state.playing())
      return state;
  }
  return state.world.status == Status::won ? std::optional{state} : std::nullopt;
}

} // namespace

Footholds::Footholds(const Route& route, int from) : route_(route) {
  for (int index = from; index < route.last(); ++index)
    if (isOnFoothold(route[index].cat()))
      byCell_[keyOf(route[index].cat())].push_back(index);
}

std::optional<int> Footholds::at(const Game& game, const World& world, int wanted) const {
  const Cat& cat = world.cat;
  if (world.status != Status::playing || !isOnFoothold(cat))
    return std::nullopt;
  std::optional<int> best;
  const auto [column, row] = keyOf(cat);
  // The ball hangs wherever it first touched the yarn, which may be in the next cell.
  const int reach = cat.aiming() ? 1 : 0;
  for (int x = column - reach; x <= column + reach; ++x) {
    const auto end = byCell_.upper_bound({x, row + reach});
    for (auto cell = byCell_.lower_bound({x, row - reach}); cell != end; ++cell)
      for (const int index : cell->second)
        if (route_[index].cat().form == cat.form &&
            game.hasOpenedAsMuch(world, route_[index].world) &&
            (!best || std::abs(index - wanted) < std::abs(*best - wanted)))
          best = index;
  }
  return best;
}

solver::Options Footholds::asGoal(const Game& game, Work limit) const {
  solver::Options options{.workLimit = limit};
  options.succeeds = [this, &game](const World& world) {
    return world.status == Status::won || at(game, world, 0).has_value();
  };
  return options;
}

std::vector<Waypoint> Footholds::joined(Game& game, const State& state, const Script& way) const {
  std::vector<Waypoint> waypoints = record(game, state, way);
  for (std::size_t index = 0; index < waypoints.size(); ++index) {
    if (const std::optional<int> joint = at(game, waypoints[index].world, route_.last())) {
      waypoints.resize(index);
      waypoints.insert(waypoints.end(), route_.waypoints().begin() + *joint,
                       route_.waypoints().end());
      waypoints[index].spliced = true;
      break;
    }
  }
  return waypoints;
}

std::optional<State> stopSafely(Game& game, const State& from,
                                const std::function<bool(const Cat&)>& allowed) {
  for (const bool jump : {false, true})
    for (const int direction : {0, -1, 1})
      if (auto stopped = stopWith(
              game, from, {.left = direction<0, .right = direction> 0, .jump = jump}, allowed))
        return stopped;
  return std::nullopt;
}

} // namespace pcat::playtester
