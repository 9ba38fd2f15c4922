#pragma once

#include "view/scene/outline.hpp"
#include "view/scene/scene.hpp"

// What the vacuum, the frog and the crow share.

namespace pcat::view {

/// Draws a body that faces right, in px from the middle of its box's bottom edge. `clock` is the
/// scene's, shifted so that no two creatures move in step.
using BodyPainter = std::function<void(double clock)>;

/// Puts a body in the creature's place, turns it the way that it goes, and squashes it when
/// stomped.
void drawCreature(const Scene& scene, const Actor& actor, Seat seat, const BodyPainter& drawBody);

/// A faint line along its route.
void drawCreatureRoute(const Scene& scene, const Actor& actor);

void drawCreatureCollision(const Scene& scene, const Actor& actor);

} // namespace pcat::view
