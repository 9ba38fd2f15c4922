#pragma once

// Include this last: Xlib's macros clash with ordinary names.
#include <X11/Xlib.h>

namespace pcat::ui::x11 {

/// The game's own connection to the X server, beside SFML's. Null if there is no server.
///
/// It stays open: a server that loses its last client restarts, and would refuse SFML.
inline Display* connection() {
  static Display* const display = XOpenDisplay(nullptr);
  return display;
}

} // namespace pcat::ui::x11
