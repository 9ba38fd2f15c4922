#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// The walls that hide the backdrop indoors.
void drawBackWall(const Scene& scene);

/// Plants and other scenery that stand on the ground.
void drawProps(const Scene& scene);

/// Blocks, slopes, ice and rubber.
void drawGround(const Scene& scene);

} // namespace pcat::view
