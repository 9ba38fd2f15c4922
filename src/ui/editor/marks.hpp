#pragma once

#include "ui/editor/desk.hpp"
#include "ui/editor/level_view.hpp"

// What the editor draws over a level, and the game does not.

namespace pcat::ui {

void drawGridLines(const Painter& painter, const Desk& desk);

/// The pieces that the game's picture lacks: tracks and marks, any that are at fault, and those
/// that were painted a moment ago.
void drawUnseenPieces(const Painter& painter, const Desk& desk, const LevelView& view);

/// Wires from switches to doors, and the arenas of bosses.
void drawLinks(const Painter& painter, const Desk& desk, const LevelView& view);

/// Faint cats along the path that was last played.
void drawTrail(const Painter& painter, const Desk& desk, const LevelView& view);

/// Marks what the tool in hand works on, and the selection.
void drawTargets(const Painter& painter, const Desk& desk);

/// Frames the cell under the pointer, and shows what would go there.
void drawCursor(const Painter& painter, const Desk& desk);

/// The pointer itself, for a pad.
void drawPadPointer(const Painter& painter, Point tip);

/// A held jump at a full run, to either side of the cell under the pointer.
std::vector<Vec> arcFromPointer(const Desk& desk, const LevelView& view);

} // namespace pcat::ui
