#pragma once

#include "editor/draft/draft.hpp"
#include "formats/level/level_text.hpp"
#include "game/run/simulation.hpp"

namespace pcat::editor {

/// Why a draft is not a level yet, such as a dog with no floor.
struct Fault {
  CellPos cell{};
  std::string cause;
};

/// A switch or a boss, and a door that it opens.
struct Link {
  CellPos from{};
  CellPos to{};
};

/// A draft as a level that can be drawn, played and tested, however unfinished it is.
struct Preview {
  game::SharedLevel level; ///< Without what is at fault.
  std::vector<Fault> faults;
  std::vector<Link> links;
};

Preview previewOf(formats::LevelText text);

/// The draft with the cat in a cell, or in the first open one above it. If the level has a bell,
/// the cat is given that too.
Draft startingAt(Draft draft, CellPos cell);

} // namespace pcat::editor
