#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// White air, grey Ground and a black round cat, all with hard edges.
void drawCollisionView(const Scene& scene);

} // namespace pcat::view
