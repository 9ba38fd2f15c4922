#pragma once

#include "game/progress/campaign.hpp"
#include "ui/widgets/painter.hpp"
#include "view/thumbnail.hpp"

namespace pcat::ui {

/// A level in the level select: a picture of it, its name, and what has been earned there.
void drawLevelCard(const Painter& painter, Rect card, const game::LevelRecord& record,
                   const view::Thumbnail& picture, bool focused);

} // namespace pcat::ui
