#pragma once

#include "pcat/geometry.hpp"
#include "pcat/small_list.hpp"

namespace pcat {

enum class EventKind : std::uint8_t {
  jump,
  wallJump, ///< `value` is the direction of the leap.
  airJump,
  land, ///< `value` is the speed of the fall.
  headBump,
  dropThrough,
  rubberBounce, ///< `value` is the speed.
  flap,
  launch,
  ballBounce, ///< `value` is the speed.
  pop,        ///< At the drop; `value` is its colour.
  gateOpen,   ///< `value` is the colour.
  transform,  ///< `value` is the new `Form`.
  spring,     ///< At the spring.
  stomp,      ///< At the creature; `value` is its index in `Level::actors`.
  crack,      ///< At a crumbling block that was just stood on.
  crumble,    ///< At a crumbling block that just fell.
  fish,       ///< At the fish.
  checkpoint, ///< At the checkpoint.
  score,      ///< A pipe was passed in endless mode; `value` is the score.
  death,      ///< `value` is the `Harm`.
  respawn,
  win,
  enterZone, ///< `value` is the new `Zone`, and also comes with `Zone::none`.
  splash,    ///< Into water or out of it; `value` is the vertical speed.
  swim,
  gust,        ///< The cat came into a fan's wind.
  beltRide,    ///< A belt began to carry the cat.
  switchPress, ///< At the switch; `value` is its doors' index in `World::objects`.
  doorTick,    ///< Twice a second while the latest timed door is open; `value` is the ticks left.
  doorShut,    ///< That door has shut; `value` is its index in `World::objects`.
  bell,        ///< At the bell.
  crouch,      ///< A pounce is about to begin.
  pounce,      ///< `value` is its direction.
  moth,        ///< At the moth.
  bark,        ///< At the dog; `value` is its index in `Level::actors`.
  pant,        ///< The same, as it gives up the chase.
  squeeze,     ///< A cat that cannot be crushed was put beside the lift.
  boss,        ///< At the boss; `value` is from `bossEventValue`.
};

/// Something that happened during a tick, for pictures and sound. Nothing feeds back from it.
struct Event {
  EventKind kind;
  Vec at; ///< The cat's centre, unless the kind says otherwise.
  Fixed value;
};

/// There is room for the busiest tick: a ball that bounces and pops in every hop, among fish.
using Events = SmallList<Event, 256>;

} // namespace pcat
