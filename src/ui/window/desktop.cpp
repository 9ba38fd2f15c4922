#include "ui/window/desktop.hpp"

#ifndef PCAT_X11

#include "ui/window/sfml_compat.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace pcat::ui::desktop {

#ifdef _WIN32

Monitor monitorOf(const sf::Window& window) {
  MONITORINFOEXW info{};
  info.cbSize = sizeof info;
  GetMonitorInfoW(MonitorFromWindow(compat::handleOf(window), MONITOR_DEFAULTTOPRIMARY), &info);
  DEVMODEW mode{};
  mode.dmSize = sizeof mode;
  EnumDisplaySettingsW(info.szDevice, ENUM_CURRENT_SETTINGS, &mode);
  const RECT& edges = info.rcMonitor;
  // Windows rounds the rate down, and gives 0 or 1 for one that it does not know.
  return {{sf::Vector2i(edges.left, edges.top),
           sf::Vector2u(edges.right - edges.left, edges.bottom - edges.top)},
          mode.dmDisplayFrequency > 1 ? mode.dmDisplayFrequency + 1.0 : 0};
}

void enterFullscreen(sf::Window& window, const sf::String& title) {
  const Area area = monitorOf(window).area;
  compat::openWindowed(window, area.size, title, sf::Style::None);
  window.setPosition(area.corner);
}

#else

/// The rate is that of the quickest display there is, which leaves the pace to vsync.
Monitor monitorOf(const sf::Window& /*window*/) { return {{{0, 0}, compat::desktopSize()}, 360}; }

void enterFullscreen(sf::Window& window, const sf::String& title) {
  compat::openFullscreen(window, title);
}

#endif

void openWindowed(sf::Window& window, sf::Vector2u size, const sf::String& title) {
  compat::openWindowed(window, size, title, sf::Style::Default);
}

std::unique_ptr<Surface> memorySurfaceFor(const sf::Window& /*window*/) { return nullptr; }

void leaveFullscreen(sf::Window& window, const Area& before, const sf::String& title) {
  openWindowed(window, before.size, title);
  window.setPosition(before.corner);
}

} // namespace pcat::ui::desktop

#endif
