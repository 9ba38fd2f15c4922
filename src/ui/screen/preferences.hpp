#pragma once

#include "formats/saves/settings.hpp"
#include "view/scene/options.hpp"

namespace pcat::ui {

/// The settings in force. Change them freely: they take effect at once, and are saved shortly.
struct Preferences {
  formats::Settings settings;
  bool keepWindowed = false; ///< For --size, which leaves the stored setting alone.

  bool fullscreen() const { return settings.fullscreen && !keepWindowed; }

  void toggleFullscreen() {
    settings.fullscreen = !fullscreen();
    keepWindowed = false;
  }
};

inline view::Options viewOptionsOf(const formats::Settings& settings) {
  return {.reducedMotion = settings.reducedMotion,
          .highContrast = settings.highContrast,
          .coat = settings.coat};
}

} // namespace pcat::ui
