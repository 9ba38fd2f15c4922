#pragma once

#include "editor/tools/pieces.hpp"

// What the painting tools do to a draft. Cells outside it are passed over.

namespace pcat::editor {

/// The cells of a straight line, with both its ends.
std::vector<CellPos> cellsAlong(CellPos from, CellPos to);

void paint(Draft& draft, const Piece& piece, CellPos cell);

/// Paints all the like cells that join `start`. A zone or a look keeps to the ground or to the
/// open, whichever it starts in, and water never rises above `start`.
void fill(Draft& draft, const Piece& piece, CellPos start);

/// Takes away what is in a cell, if it is of the same layer as `like`, or scenery as it is.
void erase(Draft& draft, const Piece& like, CellPos cell);

/// What shows in a cell. Of several things there, it prefers one of the same layer as `like`.
std::optional<Piece> pieceAt(const Draft& draft, CellPos cell, const Piece& like);

} // namespace pcat::editor
