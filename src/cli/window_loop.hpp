#pragma once

#include "cli/options.hpp"
#include "ui/shell/shell.hpp"

// What all the commands that open the game's window share.

namespace pcat::cli {

struct WindowOptions {
  std::optional<PictureSize> size;
  bool mute = false;
  std::string language; ///< A code or a .po file, or empty for the one in the settings.
};

void addWindowOptions(Command& command, WindowOptions& options);

/// Runs the game until it is quit. `showFirstScreen` is called before the window opens, so that a
/// bad file opens none.
ExitStatus runInWindow(const CommonOptions& common, const WindowOptions& options,
                       const std::function<void(ui::Shell&)>& showFirstScreen);

} // namespace pcat::cli
