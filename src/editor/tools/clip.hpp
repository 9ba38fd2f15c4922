#pragma once

#include "editor/draft/draft.hpp"

// Copying and pasting. A clip is a small `Draft`, with all the layers and details of its cells.

namespace pcat::editor {

/// All that lies wholly in an area, or only the scenery that fills it exactly.
struct Selection {
  Area area;
  bool sceneryAlone = false;

  friend bool operator==(const Selection&, const Selection&) = default;
};

Draft copyOf(const Draft& draft, const Selection& selection);

/// Only the cat stays.
void clear(Draft& draft, const Selection& selection);

/// What is under the clip shows through its blank cells. A cat in it takes the place of the old.
void paste(Draft& draft, const Draft& clip, CellPos corner);

/// With left and right exchanged, in slopes, spikes, fans and settings too.
Draft mirrored(const Draft& clip);

} // namespace pcat::editor
