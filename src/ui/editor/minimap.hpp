#pragma once

#include "ui/editor/desk.hpp"

// The whole level in miniature, in the corner of the editor.

namespace pcat::ui {

Rect minimapCard(const Desk& desk);

/// The place that a point of it stands for, in tiles.
Point placeOnMinimap(const Desk& desk, Point point);

void drawMinimap(const Painter& painter, const Desk& desk, Theme theme);

} // namespace pcat::ui
