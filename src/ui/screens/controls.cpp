#include "ui/screens/menu_screen.hpp"
#include "ui/screens/screens.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using game::Action;
using game::Device;

/// Rebinds the keyboard or the pad.
class Controls : public MenuScreen {
public:
  Controls(Shell& shell, Device device) : MenuScreen(shell, {.width = 680}), device_(device) {}

  std::string title() const override {
    return device_ == Device::pad ? "Pad controls" : "Keyboard controls";
  }

  bool press(const game::Control& control) override {
    if (!asking_)
      return MenuScreen::press(control);
    if (control != "Esc" && game::deviceOf(control) == device_)
      rebind(*asking_, control);
    stopAsking();
    return true;
  }

  void point(const Pointer& pointer) override {
    if (!asking_)
      MenuScreen::point(pointer);
    else if (pointer.kind == Pointer::Kind::pressed || pointer.kind == Pointer::Kind::back)
      stopAsking();
  }

  bool repeats(const game::Control&) const override { return !asking_; }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (int index = 0; index < static_cast<int>(Action::up); ++index)
      rows.push_back(rowFor(static_cast<Action>(index)));
    rows.push_back(game::button(game::Icon::again, "Restore the defaults", [this] { restore(); }));
    return rows;
  }

  game::MenuItem rowFor(Action action) {
    game::MenuItem row = game::button(
        std::string(game::labelOf(action)), [this, action] { asking_ = action; },
        "Choose a row, then press what you want for it. Esc leaves it as it is.");
    if (asking_ == action) {
      row.value = device_ == Device::pad ? "Press a button…" : "Press a key…";
    } else {
      row.keys = shell_.bindings.controls(action, device_);
      row.value = row.keys.empty() ? "None" : "";
    }
    return row;
  }

  void rebind(Action action, const game::Control& control) {
    const game::Bindings before = shell_.bindings;
    if (!shell_.bindings.rebind(action, control))
      return shell_.toasts.warn("The arrows and Space always keep their meaning");
    shell_.bindings.store(shell_.settings);
    for (int index = 0; index < game::kActions; ++index)
      if (const auto other = static_cast<Action>(index);
          before.triggers(control, other) && shell_.bindings.controls(other, device_).empty())
        shell_.toasts.warn(fmt::format("That leaves nothing for “{}”", game::labelOf(other)));
  }

  void restore() {
    (device_ == Device::pad ? shell_.settings.pad : shell_.settings.keys).clear();
    shell_.bindings = game::Bindings{shell_.settings};
  }

  void stopAsking() {
    asking_.reset();
    react(audio::Cue::menuAdjust);
  }

  Device device_;
  std::optional<Action> asking_;
};

} // namespace

void openControls(Shell& shell, Device device) {
  shell.screens.open(std::make_shared<Controls>(shell, device));
}

} // namespace pcat::ui
