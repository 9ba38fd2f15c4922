#pragma once

#include "pcat/app/widgets/painter.hpp"
#include "pcat/game/campaign.hpp"

namespace pcat::app {

/// A level in the level select: a small map of it, its name, and what has been earned there.
void drawLevelCard(const Painter& painter, Rect card, const game::LevelRecord& record,
                   bool focused);

} // namespace pcat::app
