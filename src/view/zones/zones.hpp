#pragma once

#include "view/scene/effect.hpp"
#include "view/scene/scene.hpp"

#include <span>

namespace pcat::view {

using ZonePainter = void(const Scene& scene, std::span<const Run<Zone>> runs);

/// The picture of one kind of zone. Its painters get the rows of its cells that are on screen.
struct ZoneArt {
  ZonePainter& drawBehind;            ///< Goes behind the ground. It minds `Options::highContrast`.
  ZonePainter& drawInFront;           ///< Goes over the cat.
  void (&drawSwatch)(Canvas& canvas); ///< For Tiled, in px from the corner of a cell.
  Colour colour; ///< Marks it in the collision view and in effects. It is pale.
};

// ---- The picture of each zone, and its effects.

extern const ZoneArt kWaterArt;
extern const ZoneArt kLightGravityArt, kHeavyGravityArt, kReversedGravityArt;

void showSplash(Effect& effect);
void showSwim(Effect& effect);
void showGust(Effect& effect);

/// The bubbles that a cat breathes out under water. Call it about 20 times a second.
void addBreath(Particles& particles, const Moment& moment, const Level& level);

// Wind is no `Zone`: it comes from fans, and can blow through any of them.
void drawWind(const Scene& scene);
void drawWindCollision(const Scene& scene);

// ---- All of them together.

/// Null for `Zone::none`.
const ZoneArt* artOf(Zone zone);

void drawZonesBehind(const Scene& scene);
void drawZonesInFront(const Scene& scene);
void drawZoneCollisions(const Scene& scene);
void showZoneEntered(Effect& effect);

/// A line along each side of these runs where their zone meets open cells of another.
void drawZoneBorder(const Scene& scene, std::span<const Run<Zone>> runs, Colour colour);

} // namespace pcat::view
