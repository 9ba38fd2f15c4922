#pragma once

#include "game/input/labels.hpp"
#include "game/input/pads.hpp"

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/WindowHandle.hpp>

// The keys that type go by their place, so that W, A, S and D are in the same spot on every
// keyboard. The others go by their meaning, so a Caps Lock that was made into Esc is Esc.

namespace pcat::ui {

/// A key event, as SFML reports it.
struct KeyEvent {
  sf::Keyboard::Key meaning{};
  int scancode = -1; ///< SFML 2.5 has none.
  bool down = false;
};

/// `game::Control` lists the keys in SFML's order.
constexpr game::Control controlOf(sf::Keyboard::Key key) { return static_cast<game::Control>(key); }

constexpr sf::Keyboard::Key keyOf(game::Control key) { return static_cast<sf::Keyboard::Key>(key); }

static_assert(controlOf(sf::Keyboard::Key::A) == game::Control::a &&
              controlOf(sf::Keyboard::Key::Escape) == game::Control::escape &&
              controlOf(sf::Keyboard::Key::Down) == game::Control::down &&
              controlOf(sf::Keyboard::Key::Pause) == game::Control::pause);

/// The keys that type. keyboard.cpp has these by SFML, and x11/keyboard.cpp for SFML 2.5 on X11.
namespace places {

/// Call it for a window that has just been opened.
void watch(sf::WindowHandle window);

/// Call it for every key event. Returns nothing unless the key is one that types.
std::optional<game::Change> changeOf(const KeyEvent& event);

bool isDown(game::Control key);

game::Layout layout();

} // namespace places
} // namespace pcat::ui
