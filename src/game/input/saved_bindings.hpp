#pragma once

#include "formats/saves/settings.hpp"
#include "game/input/action.hpp"

namespace pcat::game {

/// One line under [keys] or [pad] in settings.toml.
struct SavedBinding {
  Action action;
  Device device;
  std::vector<Control> controls;
};

struct SavedBindings {
  std::vector<SavedBinding> lines;
  std::vector<std::string> problems; ///< A sentence for each name that could not be used.
};

/// A line with no usable name is left out, so that its action keeps its defaults.
SavedBindings readBindings(const formats::Settings& settings);

/// Removes the action's line for that device, however its name is spelled.
void eraseBinding(formats::Settings& settings, Action action, Device device);

void writeBinding(formats::Settings& settings, const SavedBinding& line);

} // namespace pcat::game
