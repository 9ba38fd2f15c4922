#pragma once

#include "ui/window/keyboard.hpp"
#include "ui/window/pad_reader.hpp"
#include "ui/window/window.hpp"

#include <SFML/Window/Mouse.hpp>

namespace pcat::ui {

/// Turns the window's events and the pads' into controls and pointers, for the shell.
class Devices {
public:
  /// It also gives the shell the system's clipboard.
  Devices(Window& window, Shell& shell);

  /// Returns whether anything happened.
  bool poll();

  /// Releases go unseen while the window has no focus, or is being opened again. So afterwards
  /// each key that was held is asked whether it still is.
  void releaseKeysThatAreUp();

  // The events, as `compat::pollEvents` reports them.
  void closed();
  void resized();
  void focus(bool gained);
  void key(const KeyEvent& event);
  void typed(char32_t character);
  void mouseMoved(sf::Vector2i at);
  void mouseButton(sf::Mouse::Button button, sf::Vector2i at, bool down);
  void wheel(sf::Mouse::Wheel which, float delta, sf::Vector2i at);

private:
  void readLayout();
  void send(const game::Change& key);
  void send(Pointer::Kind kind, sf::Vector2i at);

  Window& window_;
  Shell& shell_;
  std::optional<PadReader> pads_;
  std::array<float, 2> wheelsTurned_{}; ///< Up, and left. Touchpads scroll by parts of a notch.
  bool focused_ = true;
  bool eventful_ = false;
};

} // namespace pcat::ui
