#pragma once

#include "view/scene/effect.hpp"

namespace pcat::view {

/// Fills in the effect of any event.
void showEvent(Effect& effect);

} // namespace pcat::view
