#include "playtester/pitfalls.hpp"

#include "playtester/replan.hpp"

#include <unordered_map>

namespace pcat::playtester {
namespace {

/// The cat is left alone up to this long in each place, for blocks to grow back and doors to shut.
constexpr Tick kSettlingTicks = 15 * kTicksPerSecond;

constexpr Tick kWanderTicks = 200;
constexpr int kMostRounds = 8;
constexpr int kRouteStride = 24;

/// For the solver. A search that meets the limit decides nothing, so the place counts as sound.
constexpr double kPatience = 0.3;
constexpr Work kMostWorkForPlace = 3'000'000;

/// Dead ends are looked into until this many times the work of exploring is spent. Traps always
/// are.
constexpr int kWorkForDeadEnds = 8;

constexpr int kNowhere = -1;

/// The two ways in which a life can end.
enum Exit : std::uint8_t { kGoal, kDeath };

/// A cell in which the cat has stood.
struct Place {
  State state;
  std::vector<int> reachedFrom;
  std::array<bool, 2> leadsTo{}; ///< By `Exit`.
  bool reported = false;
};

bool hasTimerRunning(const World& world) {
  const auto isTimed = [&](const ObjectState& object) {
    const Door* door = std::get_if<Door>(&object);
    return door != nullptr && door->isOpenAt(world.tick) && !door->survivesDeath();
  };
  return !world.cracks.empty() || std::any_of(world.objects.begin(), world.objects.end(), isTimed);
}

class Explorer {
public:
  explicit Explorer(Game& game) : game_(game) {}

  void explore(const Route& route, Work budget) {
    const Work deadline = game_.work() + budget;
    for (int index = route.last(); index >= 0; --index)
      visit(route[index], kNowhere);
    for (int round = 0; round < kMostRounds && game_.work() < deadline; ++round) {
      for (int index = round; index < route.last(); index += kRouteStride)
        wander(route[index], kNowhere);
      for (int place = 0; place < std::ssize(places_) && game_.work() < deadline; ++place) {
        if (place == settled_)
          settle(settled_++);
        if (places_[place].state.playing())
          wander(places_[place].state, place);
      }
    }
  }

  /// Random play has shown most places to be sound. The solver decides on the rest.
  Pitfalls judge(Work budget) {
    const Work deadline = game_.work() + budget;
    Pitfalls found;
    for (int index = 0; index < std::ssize(places_); ++index) {
      if (index == settled_)
        settle(settled_++);
      const Place& place = places_[index];
      const bool canDie = place.leadsTo[kDeath];
      if (place.leadsTo[kGoal] || place.reported || !place.state.playing() ||
          (canDie && (game_.work() > deadline || !canRest(place.state))))
        continue;
      const solver::Result search = findWay(index, kGoal);
      if (search.verdict != solver::Verdict::noRoute) {
        link(index, kGoal);
        continue;
      }
      const bool isTrap = !canDie && findWay(index, kDeath).verdict == solver::Verdict::noRoute;
      report(index, search.reached, isTrap, isTrap ? found.traps : found.deadEnds);
    }
    return found;
  }

private:
  static std::optional<std::uint64_t> keyOf(const World& world) {
    const Cat& cat = world.cat;
    if (cat.form == Form::ball ? !cat.aiming() : !cat.grounded)
      return std::nullopt;
    Hasher hasher;
    for (const int left : world.dropsLeft)
      hasher.add(left == 0);
    for (const ObjectState& object : world.objects)
      if (const Door* door = std::get_if<Door>(&object))
        hasher.add(door->survivesDeath());
    return hasher.add(cellOf(cat), cat.form, world.hasBell).value();
  }

  /// Notes that the cat got from a place to `state`.
  void visit(const State& state, int from) {
    if (!state.playing())
      return link(from, state.world.status == Status::won ? kGoal : kDeath);
    const std::optional<std::uint64_t> key = keyOf(state.world);
    if (!key)
      return;
    const auto [entry, isNew] = byKey_.try_emplace(*key, static_cast<int>(places_.size()));
    if (isNew)
      places_.push_back({state});
    Place& place = places_[entry->second];
    for (const Exit exit : {kGoal, kDeath})
      if (place.leadsTo[exit])
        link(from, exit);
    if (from != kNowhere && (place.reachedFrom.empty() || place.reachedFrom.back() != from))
      place.reachedFrom.push_back(from);
  }

  /// Notes that a place leads to `exit`, and so does every place that leads to it.
  void link(int first, Exit exit) {
    for (std::vector<int> open{first}; !open.empty();) {
      const int index = open.back();
      open.pop_back();
      if (index == kNowhere || places_[index].leadsTo[exit])
        continue;
      places_[index].leadsTo[exit] = true;
      open.insert(open.end(), places_[index].reachedFrom.begin(), places_[index].reachedFrom.end());
    }
  }

  void settle(int index) {
    State state = places_[index].state;
    bool changing = true;
    for (Tick tick = 0; tick < kSettlingTicks && changing && state.playing(); ++tick) {
      const Cat before = state.cat();
      game_.play(state, {});
      changing =
          (state.cat() != before && tick < kSettlingTicks / 4) || hasTimerRunning(state.world);
    }
    places_[index].state = state;
    visit(state, index);
  }

  /// A cat that a creature is about to catch has no way on either, but it is not stuck.
  bool canRest(State state) {
    game_.holdUntil(state, state.tick() + kSettlingTicks);
    return state.playing();
  }

  void wander(State state, int from) {
    const Tick end = state.tick() + kWanderTicks;
    while (state.playing() && (state.tick() < end || !keyOf(state.world)) &&
           state.tick() < end + kWanderTicks) {
      game_.play(state, randomInput(random_, state.world, state.held));
      const int longest = random_.oneIn(4) ? 24 : 8;
      for (int strides = random_.between(1, longest); strides > 0 && state.playing(); --strides) {
        game_.holdUntil(state, state.tick() + 5);
        visit(state, from);
      }
    }
    visit(state, from);
  }

  /// To `exit`, or to a place that is known to lead to the goal if that is the exit.
  solver::Result findWay(int from, Exit exit) {
    solver::Options options{.patience = places_[from].leadsTo[kDeath] ? kPatience / 2 : kPatience,
                            .workLimit = kMostWorkForPlace};
    options.succeeds = [&](const World& world) {
      if (world.status != Status::playing)
        return (world.status == Status::won) == (exit == kGoal);
      const std::optional<std::uint64_t> key = exit == kGoal ? keyOf(world) : std::nullopt;
      const auto entry = key ? byKey_.find(*key) : byKey_.end();
      return entry != byKey_.end() && places_[entry->second].leadsTo[kGoal];
    };
    return game_.solve(places_[from].state.world, options);
  }

  /// Adds a place to `list`, unless it is only a way into one that is there already. The places
  /// that it leads to are part of it, though a dead end may yet have a trap in it.
  void report(int index, const std::vector<bool>& reached, bool isTrap,
              std::vector<CellPos>& list) {
    const Level& level = game_.level();
    const auto isInside = [&](CellPos cell) {
      return reached[cell.row * level.columns() + cell.column];
    };
    // An invincible cat can be bouncing under the level.
    const auto nearestCell = [&](const Cat& of) {
      return CellPos{std::clamp(cellOf(of).column, 0, level.columns() - 1),
                     std::clamp(cellOf(of).row, 0, level.rows() - 1)};
    };
    const Cat& cat = places_[index].state.cat();
    for (Place& place : places_)
      if (place.state.cat().form == cat.form && isInside(nearestCell(place.state.cat())))
        place.reported = place.reported || isTrap || place.leadsTo[kDeath];
    if (std::none_of(list.begin(), list.end(), isInside) &&
        std::find(list.begin(), list.end(), nearestCell(cat)) == list.end())
      list.push_back(nearestCell(cat));
  }

  Game& game_;
  Random random_{1};
  std::vector<Place> places_;
  std::unordered_map<std::uint64_t, int> byKey_;
  int settled_ = 0; ///< How many of the places have been left to settle.
};

} // namespace

Pitfalls findPitfalls(Game& game, const Route& route, Work budget) {
  Explorer explorer{game};
  explorer.explore(route, budget);
  return explorer.judge(kWorkForDeadEnds * budget);
}

} // namespace pcat::playtester
