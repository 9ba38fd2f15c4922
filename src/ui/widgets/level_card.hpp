#pragma once

#include "game/progress/campaign.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// A level in the level select: a small map of it, its name, and what has been earned there.
void drawLevelCard(const Painter& painter, Rect card, const game::LevelRecord& record,
                   bool focused);

} // namespace pcat::ui
