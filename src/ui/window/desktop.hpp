#pragma once

#include "ui/window/surface.hpp"

#include <SFML/Window/Window.hpp>

// What SFML does not know about the desktop. desktop.cpp has it for Windows and macOS, and
// x11/desktop.cpp for the rest.

namespace pcat::ui::desktop {

/// A part of the desktop, which spans all monitors.
struct Area {
  sf::Vector2i corner;
  sf::Vector2u size;
};

struct Monitor {
  Area area;
  double rate = 0; ///< Frames a second, or 0 if it does not say.
};

/// The one that shows the middle of the window, or else the first.
Monitor monitorOf(const sf::Window& window);

void openWindowed(sf::Window& window, sf::Vector2u size, const sf::String& title);

/// A surface that the processor paints, in memory that the desktop shows as it is. Null if the
/// desktop offers none.
std::unique_ptr<Surface> memorySurfaceFor(const sf::Window& window);

// These two may have to open the window afresh.

/// Fills the monitor that the window is on.
void enterFullscreen(sf::Window& window, const sf::String& title);
void leaveFullscreen(sf::Window& window, const Area& before, const sf::String& title);

} // namespace pcat::ui::desktop
