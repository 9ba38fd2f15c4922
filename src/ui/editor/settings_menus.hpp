#pragma once

#include "editor/files/document.hpp"
#include "ui/menus/dialogs.hpp"

// The menus that change a draft. They commit nothing, so all that is done in one is one step of
// undo. Both arguments must outlive them.

namespace pcat::ui {

/// The level's name, world, par and constants.
void openLevelSettings(const Workshop& workshop, editor::Document& document);

/// The words of the sign in a cell, or the settings of the object or the scenery there, if any.
void openSettingsAt(const Workshop& workshop, editor::History& history, CellPos cell);

} // namespace pcat::ui
