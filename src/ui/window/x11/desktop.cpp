#include "ui/window/desktop.hpp"

#ifdef PCAT_X11

#include "ui/window/sfml_compat.hpp"
#include "ui/window/x11/connection.hpp"

#include <X11/Xatom.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <span>
#include <vector>

namespace pcat::ui::desktop {
namespace {

using x11::connection;

::Window root() { return DefaultRootWindow(connection()); }

Atom atom(const char* name) { return XInternAtom(connection(), name, False); }

sf::Vector2i screenSize() {
  XWindowAttributes screen{};
  XGetWindowAttributes(connection(), root(), &screen);
  return {screen.width, screen.height};
}

/// A window manager names a window of its own on the root. The name stays when it exits, but the
/// window goes.
bool hasWindowManager() {
  const auto named = [](::Window on) -> ::Window {
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char* data = nullptr;
    if (XGetWindowProperty(connection(), on, atom("_NET_SUPPORTING_WM_CHECK"), 0, 1, False,
                           XA_WINDOW, &type, &format, &count, &left, &data) != Success)
      return None;
    const ::Window window = count == 1 ? *reinterpret_cast<::Window*>(data) : None;
    XFree(data);
    return window;
  };
  const ::Window manager = named(root());
  return manager != None && named(manager) == manager;
}

/// The window manager picks the window's monitor, and remembers where the window was.
void askForFullscreen(const sf::Window& window, bool on) {
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = compat::handleOf(window);
  event.xclient.message_type = atom("_NET_WM_STATE");
  event.xclient.format = 32;
  event.xclient.data.l[0] = on ? 1 : 0;
  event.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
  event.xclient.data.l[3] = 1; // It is a program that asks.
  XSendEvent(connection(), root(), False, SubstructureNotifyMask | SubstructureRedirectMask,
             &event);
  XFlush(connection());
}

double rateOf(const XRRModeInfo& mode) {
  const double dots = static_cast<double>(mode.hTotal) * mode.vTotal;
  const double fields = (mode.modeFlags & RR_Interlace) != 0 ? 2 : 1;
  return dots > 0 ? static_cast<double>(mode.dotClock) * fields / dots : 0;
}

double rateOf(RROutput output) {
  double rate = 0;
  XRRScreenResources* resources = XRRGetScreenResourcesCurrent(connection(), root());
  XRROutputInfo* info = XRRGetOutputInfo(connection(), resources, output);
  if (info != nullptr && info->crtc != None) {
    XRRCrtcInfo* driver = XRRGetCrtcInfo(connection(), resources, info->crtc);
    for (const XRRModeInfo& mode : std::span(resources->modes, resources->nmode))
      if (driver != nullptr && mode.id == driver->mode)
        rate = rateOf(mode);
    XRRFreeCrtcInfo(driver);
  }
  XRRFreeOutputInfo(info);
  XRRFreeScreenResources(resources);
  return rate;
}

/// The primary one comes first. A server from before RandR 1.5 lists none.
std::vector<Monitor> monitors() {
  int major = 0;
  int minor = 0;
  if (XRRQueryVersion(connection(), &major, &minor) == 0 || (major == 1 && minor < 5))
    return {};
  int count = 0;
  XRRMonitorInfo* infos = XRRGetMonitors(connection(), root(), True, &count);
  std::vector<Monitor> all;
  for (const XRRMonitorInfo& info : std::span(infos, std::max(count, 0)))
    all.push_back({{{info.x, info.y}, sf::Vector2u(info.width, info.height)},
                   info.noutput > 0 ? rateOf(info.outputs[0]) : 0});
  XRRFreeMonitors(infos);
  return all;
}

bool contains(const Area& area, sf::Vector2i point) {
  const sf::Vector2i inside = point - area.corner;
  const sf::Vector2i size{area.size};
  return inside.x >= 0 && inside.y >= 0 && inside.x < size.x && inside.y < size.y;
}

void place(sf::Window& window, const Area& area) {
  window.setPosition(area.corner);
  window.setSize(area.size);
}

} // namespace

Monitor monitorOf(const sf::Window& window) {
  const sf::Vector2i middle = window.getPosition() + sf::Vector2i(window.getSize()) / 2;
  const std::vector<Monitor> all = monitors();
  for (const Monitor& monitor : all)
    if (contains(monitor.area, middle))
      return monitor;
  return all.empty() ? Monitor{{{0, 0}, sf::Vector2u(screenSize())}} : all.front();
}

void openWindowed(sf::Window& window, sf::Vector2u size, const sf::String& title) {
  if (hasWindowManager())
    return compat::openWindowed(window, size, title, sf::Style::Default);

  // SFML 2.5 centres a window's height in the screen's width, and then waits until it can be seen.
  // On a wide screen that is never, so there it opens tall enough to reach up into view.
  const sf::Vector2i screen = screenSize();
  const int leastHeight = screen.x - 2 * screen.y + 2;
  compat::openWindowed(window,
                       sf::Vector2u(size.x, std::max(static_cast<int>(size.y), leastHeight)), title,
                       sf::Style::Default);
  const Area monitor = monitorOf(window).area;
  const sf::Vector2i spare = sf::Vector2i(monitor.size) - sf::Vector2i(size);
  place(window,
        {monitor.corner + sf::Vector2i{std::max(spare.x, 0), std::max(spare.y, 0)} / 2, size});
}

void enterFullscreen(sf::Window& window, const sf::String& /*title*/) {
  if (hasWindowManager())
    askForFullscreen(window, true);
  else
    place(window, monitorOf(window).area);
}

void leaveFullscreen(sf::Window& window, const Area& before, const sf::String& /*title*/) {
  if (hasWindowManager())
    askForFullscreen(window, false);
  else
    place(window, before);
}

} // namespace pcat::ui::desktop

#endif
