#pragma once

#include "editor/draft/draft.hpp"

// The brush that draws hills and digs caves, and chooses their slopes.

namespace pcat::editor {

/// Makes ground from a cell down to whatever is under it.
void raiseGround(Draft& draft, CellPos top);

/// Takes the ground out of a cell.
void digGround(Draft& draft, CellPos cell);

} // namespace pcat::editor
