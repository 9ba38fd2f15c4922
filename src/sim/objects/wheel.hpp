#pragma once

// Lifts and crows that go round a hub, in place of to and fro along a track.

#include "sim/level_objects.hpp"

namespace pcat {

inline constexpr Setting kRadiusSetting{
    "radius", "count", -16, 16,
    "How many tiles below it lies a hub that it circles. Minus: above."};
inline constexpr Setting kArmsSetting{"arms", "count", 1, 8, "How many of it circle that hub."};

/// Round and round at a steady speed. It sets off to the right, so it goes clockwise round a hub
/// below it, and anticlockwise round one above.
struct Wheel {
  Tick period;

  Wheel(const Actor& actor, Fixed usualSpeed, const Tuning& tuning);

  Box boxAt(const Actor& actor, Tick tick) const;
};

/// Adds the actor as it is or, if the level gives `cell` a radius, once on each arm of a wheel.
void addOnTrackOrWheel(const LevelMap& map, CellPos cell, Actor actor, LevelObjects& objects);

} // namespace pcat
