#pragma once

#include "view/scene/outline.hpp"
#include "view/scene/scene.hpp"

// What the pictures of all creatures share.

namespace pcat::view {

struct CreaturePose {
  double facing; ///< 1 for right, or -1.
  SlopeContact contact = {};
  bool ringed = true; ///< Whether high contrast marks it with a ring. A large one has its own mark.
};

/// The way that a creature with a timetable is going. One that goes nowhere watches the cat.
double facingOf(const Scene& scene, const Actor& actor);

/// Draws a body that faces right, in px from the middle of its box's bottom edge. `clock` is the
/// scene's, shifted so that no two creatures move in step.
using BodyPainter = std::function<void(double clock)>;

/// Puts a body in the creature's place, the right way up, and squashes it when it is stomped.
void drawCreature(const Scene& scene, const Actor& actor, const CreaturePose& pose,
                  const BodyPainter& drawBody);

/// A faint line along its route.
void drawCreatureRoute(const Scene& scene, const Actor& actor);

/// For one that walks, since the floor shows where it goes.
inline void drawNoRoute(const Scene&, const Actor&) {}

void drawCreatureCollision(const Scene& scene, const Actor& actor);

} // namespace pcat::view
