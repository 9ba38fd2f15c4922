#pragma once

#include "game/menu.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// In one colour, and about `size` across. `Icon::none` is a paw.
void drawMenuIcon(view::Canvas& canvas, game::Icon icon, Point centre, double size, Colour colour);

} // namespace pcat::ui
