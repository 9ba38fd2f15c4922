#pragma once

#include "game/input/labels.hpp"
#include "game/input/pads.hpp"

#define SDL_MAIN_HANDLED // Or SDL would rename `main` on Windows.
#include <SDL.h>

namespace pcat::ui {

/// One pad, open for as long as this lives. SDL knows the layout of most, and reports them as
/// "game controllers". Any other is a "joystick", whose buttons have only numbers.
class Pad {
public:
  /// `index` is its place in SDL's list of joysticks.
  explicit Pad(int index);
  Pad(const Pad&) = delete;
  Pad& operator=(const Pad&) = delete;
  ~Pad();

  /// What an event of this pad presses and releases.
  std::vector<game::Change> changesOf(const SDL_Event& event, game::Pads& pads) const;

  game::PadFamily family() const;

  /// What each button is, by the number that pcat 0.1 knew it by.
  std::map<int, game::Control> buttonsByNumber() const;

  /// A pad with no motors ignores it.
  void shake(game::Rumble rumble) const;

private:
  SDL_Joystick* joystick_;
  SDL_GameController* controller_; ///< Null if the layout is not known.
};

} // namespace pcat::ui
