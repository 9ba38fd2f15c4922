#pragma once

#include "game/input/latch.hpp"
#include "ui/menus/dialogs.hpp"

namespace pcat::ui {

/// What the editor uses of the game round it.
struct EditorContext {
  Workshop workshop;
  game::Latch& latch;
  game::Pads& pads;
  const std::vector<Override>& tuningChanges; ///< They go on top of the level's own constants.
};

} // namespace pcat::ui
