#pragma once

#include "game/run/session.hpp"
#include "ui/screen/controls.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {

/// The ways in which the game may be other than simply running.
struct PlayMode {
  bool collisionView = false;
  bool frozen = false;
  bool searching = false; ///< For a route to show.
};

/// What the keys do just now, where that is not the usual. Empty in ordinary play.
std::vector<Prompt> promptsFor(const game::Session& session, PlayMode mode,
                               const Controls& controls);

} // namespace pcat::ui
