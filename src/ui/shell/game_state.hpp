#pragma once

#include "formats/saves/saves.hpp"
#include "game/input/latch.hpp"
#include "game/open/open_run.hpp"
#include "ui/screen/clipboard.hpp"
#include "ui/screen/controls.hpp"
#include "ui/screen/preferences.hpp"
#include "ui/screen/speaker.hpp"
#include "ui/widgets/toasts.hpp"

namespace pcat::ui {

/// All that outlives a screen. No screen sees the whole: the router hands each the parts it uses.
struct GameState {
  GameState(game::CommonOptions given, formats::Folders folders)
      : options(std::move(given)), tuningChanges(game::overridesOf(options)),
        saves(std::move(folders)), preferences{saves.settings()}, controls{game::Bindings{
                                                                      saves.settings()}} {}

  const game::CommonOptions options;
  std::vector<Override> tuningChanges; ///< From --tuning and --set, and then the tuning panel.
  bool keepsHeights = false;           ///< The panel's "Keep the jump heights".
  formats::Saves saves;
  Preferences preferences;
  Controls controls;
  game::Latch latch;
  game::Pads pads;
  Speaker speaker;
  Toasts toasts;
  Clipboard clipboard;
};

} // namespace pcat::ui
