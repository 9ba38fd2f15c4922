#include "ui/display.hpp"

#ifdef PCAT_X11
#include "formats/input_error.hpp"

#include <X11/Xlib.h>
#endif

namespace pcat::ui {

void requireDisplay() {
#ifdef PCAT_X11
  // The connection stays open: a server that loses its last client restarts, and would refuse SFML.
  static Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr)
    throw formats::InputError("DISPLAY", 0,
                              "there is no display to draw on. Run this from a desktop, or "
                              "under xvfb-run");
#endif
}

} // namespace pcat::ui
