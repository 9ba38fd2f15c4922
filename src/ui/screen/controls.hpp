#pragma once

#include "game/input/bindings.hpp"

namespace pcat::ui {

/// The player's bindings, and the device that they used last, whose controls the prompts name.
struct Controls {
  game::Bindings bindings{formats::Settings{}};
  game::Device device = game::Device::keyboard;

  bool onPad() const { return device == game::Device::pad; }
  std::string prompt(game::Action action) const { return bindings.prompt(action, device); }
  std::string expand(std::string_view hint) const { return bindings.expand(hint, device); }
};

} // namespace pcat::ui
