#pragma once

// What the actors that keep a timetable share: tracks, going to and fro, and their settings.

#include "sim/level_objects.hpp"
#include "sim/level_time.hpp"

namespace pcat {

inline constexpr Setting kSpeedSetting{"speed", "px/s", 1, 1200, "How fast it travels."};
inline constexpr Setting kWaitSetting{"wait", "s", 0, 60, "How long it rests at each end."};
inline constexpr Setting kPhaseSetting{"phase", "ratio", 0, 1,
                                       "How far through its round trip it starts."};

/// Takes any of those three that the level gives for a cell of the actor.
void readTimetable(const LevelMap& map, CellPos cell, Actor& actor);

/// The actor's own speed if the level gives it one, and else the usual one.
inline Fixed speedOf(const Actor& actor, Fixed usual, const Tuning& tuning) {
  return actor.speed ? levelSpeed(*actor.speed, tuning) : usual;
}

/// How long a creature rests when it turns round.
constexpr Fixed kTurnAroundTicks = kTicksPerSecond / 4;

/// There and back at a steady speed, with a rest at each end.
struct Shuttle {
  Fixed length;
  Fixed speed;
  Fixed rest;

  /// For the actor's route, with its own speed and rest if the level gives them.
  Shuttle(const Actor& actor, Fixed usualSpeed, Fixed usualRest, const Tuning& tuning)
      : length(magnitude(actor.travel.x + actor.travel.y)),
        speed(speedOf(actor, usualSpeed, tuning)),
        rest(actor.wait ? levelTicks(*actor.wait, tuning) : usualRest) {}

  Fixed oneWay() const { return std::max<Fixed>(rest + (length + speed - 1) / speed, 1); }
  Tick period() const { return static_cast<Tick>(2 * oneWay()); }

  /// How far from home it is.
  Fixed distanceAt(Fixed tick) const {
    const Fixed half = oneWay();
    const Fixed phase = tick % (2 * half);
    const bool outward = phase < half;
    const Fixed moving = phase - (outward ? 0 : half) - rest;
    const Fixed gone = std::clamp<Fixed>(moving * speed, 0, length);
    return outward ? gone : length - gone;
  }

  /// For an actor on a straight track.
  Box boxAt(const Actor& actor, Tick tick) const {
    return actor.home.moved(Vec{sign(actor.travel.x), sign(actor.travel.y)} * distanceAt(tick));
  }
};

/// An actor that travels the longest straight track touching `width` cells from `first`.
/// Throws `LevelError` if two tracks tie.
Actor actorOnTrack(const LevelMap& map, CellPos first, int width, const Box& home,
                   const ActorRules& rules);

} // namespace pcat
