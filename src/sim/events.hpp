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
};

/// Something that happened during a tick, for pictures and sound. Nothing feeds back from it.
struct Event {
  EventKind kind;
  Vec at; ///< The cat's centre, unless the kind says otherwise.
  Fixed value;
};

using Events = SmallList<Event, 32>;

} // namespace pcat
