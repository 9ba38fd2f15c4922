#pragma once

#include "sim/frame.hpp"
#include "sim/tile.hpp"
#include "sim/tuning/tuning.hpp"

#include <optional>
#include <vector>

namespace pcat {

struct Actor;
struct StepContext;
struct World;

/// What one kind of actor does. Its mechanic's file fills this in.
struct ActorRules {
  Box (*boxAt)(const Actor& actor, const World& world, Tick tick, const Tuning& tuning);

  /// The ticks after which its timetable repeats. An actor with state has none.
  Tick (*period)(const Actor& actor, const Tuning& tuning) = nullptr;

  /// Changes its state once a tick, while the cat is within `kAwakeDistance` of its range.
  void (*update)(StepContext& context, int number) = nullptr;

  /// What a bounce on its head does to it.
  void (*stomp)(StepContext& context, const Actor& actor) = nullptr;

  bool (*isHarmless)(const Actor& actor, const World& world) = nullptr;
};

/// Further than the camera shows, so that nobody sees an actor stand frozen.
constexpr Fixed kAwakeDistance = 32 * kTile;

/// A lift or a creature. Most keep to a timetable, so where they are follows from the tick alone:
/// they add nothing to a `World`, and cost nothing while the cat is elsewhere.
struct Actor {
  Tile kind = Tile::lift;
  const ActorRules* rules = nullptr;
  Box home{};   ///< Its box at one end of its route.
  Vec travel{}; ///< From there to the other end, along one axis.
  Box range{};  ///< All that it can cover, under any tuning.
  Frame frame{};

  Fixed radius = 0; ///< How far below `home` lies the hub that it circles, if it is on a wheel.

  Fixed headStart = 0; ///< How far along a vacuum starts; how many beats a frog is ahead.

  /// A vacuum's height under `home` at each px of its route, in half px.
  std::vector<std::int16_t> dips;

  // The level's own choices, in place of the constants.
  std::optional<Fixed> speed;
  std::optional<Fixed> wait;
  Fixed phase = 0; ///< The share of its period by which it is ahead.

  int state = -1; ///< Its index in `World::objects`, if it has state.

  bool isLift() const { return kind == Tile::lift || kind == Tile::oneWayLift; }

  /// Where it is on that tick. One that has state is where `world` has it, whatever the tick.
  Box boxAt(const World& world, Tick tick, const Tuning& tuning) const {
    const Fixed ahead = phase != 0 ? scaled(period(tuning), phase) : 0;
    return rules->boxAt(*this, world, static_cast<Tick>(tick + ahead), tuning);
  }

  /// The ticks after which its motion repeats, or 1 if it keeps no timetable.
  Tick period(const Tuning& tuning) const {
    return rules->period != nullptr ? rules->period(*this, tuning) : 1;
  }
};

} // namespace pcat
