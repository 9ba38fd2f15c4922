#pragma once

#include "pcat/app/widgets/painter.hpp"
#include "pcat/game/menu.hpp"

namespace pcat::app {

/// In one colour, and about `size` across. `Icon::none` is a paw.
void drawMenuIcon(view::Canvas& canvas, game::Icon icon, Point centre, double size, Colour colour);

} // namespace pcat::app
