#pragma once

#include "pcat/view/scene.hpp"

// The parts of the picture that keep no state, each drawn by the source file of its name.

namespace pcat::view {

/// The collision view: white air, grey Ground and a black round cat, all with hard edges.
void drawPlain(const Scene& scene);

/// Paths and shaded cells.
void drawOverlay(const Scene& scene, const Overlay& overlay);

} // namespace pcat::view
