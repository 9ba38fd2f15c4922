#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// Draws the paths and shaded cells of an overlay. Its ghost is drawn with the cat.
void drawOverlay(const Scene& scene, const Overlay& overlay);

} // namespace pcat::view
