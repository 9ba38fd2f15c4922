#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// Shows every cell that has no zone as reversed, for while a boss has turned gravity over.
void drawTurnedGravity(const Scene& scene);

} // namespace pcat::view
