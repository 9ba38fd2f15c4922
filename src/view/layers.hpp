#pragma once

#include "view/scene/scene.hpp"

// The parts of the picture that keep no state. `Stage` puts them in order.

namespace pcat::view {

/// The collision view: white air, grey Ground and a black round cat, all with hard edges.
void drawPlain(const Scene& scene);

/// What hides the backdrop indoors.
void drawBackWall(const Scene& scene);

/// Plants and other scenery that stand on the ground.
void drawProps(const Scene& scene);

/// Blocks, slopes, ice and rubber.
void drawTerrain(const Scene& scene);

/// Every other tile.
void drawTiles(const Scene& scene);

/// Lifts and creatures.
void drawActors(const Scene& scene);

/// The line that a lift or a crow follows.
void drawTrack(const Scene& scene, const Actor& actor);
void drawLift(const Scene& scene, const Actor& actor);

/// Paths and shaded cells.
void drawOverlay(const Scene& scene, const Overlay& overlay);

} // namespace pcat::view
