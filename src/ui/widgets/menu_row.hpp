#pragma once

#include "game/menu.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// One item of a menu, with its switch, slider or value. All of it scales with the row's height.
void drawRow(const Painter& painter, const Rect& row, const game::MenuItem& item, bool focused);

/// Where a row has the track of its slider.
Rect trackOf(const Rect& row);

} // namespace pcat::ui
