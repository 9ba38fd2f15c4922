#pragma once

#include "game/input/bindings.hpp"

#include <set>

namespace pcat::ui {

/// The player's bindings, and the device that they used last, whose controls the prompts name.
struct Controls {
  game::Bindings bindings{formats::Settings{}};
  game::Device device = game::Device::keyboard;
  std::set<game::Control> held;

  bool holds(game::Control control) const { return held.contains(control); }
  bool shift() const { return holds(game::Control::leftShift) || holds(game::Control::rightShift); }

  /// A Mac's Command key counts too.
  bool ctrl() const {
    using enum game::Control;
    return holds(leftCtrl) || holds(rightCtrl) || holds(leftSystem) || holds(rightSystem);
  }

  bool onPad() const { return device == game::Device::pad; }
  std::string prompt(game::Action action) const { return bindings.prompt(action, device); }
  std::string expand(std::string_view hint) const { return bindings.expand(hint, device); }
};

} // namespace pcat::ui
