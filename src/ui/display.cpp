#include "ui/display.hpp"

#ifdef PCAT_X11
#include "formats/input_error.hpp"
#include "ui/window/x11/connection.hpp"

#include <X11/Xproto.h>
#endif

namespace pcat::ui {

#ifdef PCAT_X11

namespace {

XErrorHandler usualHandler = nullptr;

/// A window manager that has exited leaves the id of its window behind. SFML asks that window for
/// a property, and copes with a failure, but Xlib's own handler would end the game first.
int forgiveGoneWindow(Display* display, XErrorEvent* error) {
  const bool gone = error->error_code == BadWindow && error->request_code == X_GetProperty;
  return gone ? 0 : usualHandler(display, error);
}

} // namespace

void requireDisplay() {
  if (x11::connection() == nullptr)
    throw formats::InputError("DISPLAY", 0,
                              "there is no display to draw on. Run this from a desktop, or "
                              "under xvfb-run");
  if (usualHandler == nullptr)
    usualHandler = XSetErrorHandler(forgiveGoneWindow);
}

#else

void requireDisplay() {}

#endif

} // namespace pcat::ui
