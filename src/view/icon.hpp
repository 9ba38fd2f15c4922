#pragma once

#include "view/canvas/canvas.hpp"

namespace pcat::view {

/// The program's icon, as large as the canvas, which is square.
void drawIcon(Canvas& canvas);

} // namespace pcat::view
