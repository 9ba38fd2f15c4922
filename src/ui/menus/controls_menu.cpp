#include "ui/menus/menus.hpp"

namespace pcat::ui {
namespace {

using game::Action;
using game::Control;
using game::Device;
using text::tr;

/// Rebinds the keyboard or the pad.
class ControlsMenu : public MenuScreen {
public:
  ControlsMenu(const MenuContext& context, Device device, game::Bindings& bindings,
               formats::Settings& settings, Toasts& toasts)
      : MenuScreen(context, {.width = 680}), device_(device), bindings_(bindings),
        settings_(settings), toasts_(toasts) {}

  std::string title() const override {
    return device_ == Device::pad ? tr("Pad controls") : tr("Keyboard controls");
  }

  bool press(Control control) override {
    if (!asking_)
      return MenuScreen::press(control);
    if (control != Control::escape && game::deviceOf(control) == device_)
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

  bool repeats(Control) const override { return !asking_; }

private:
  game::MenuItems items() override {
    game::MenuItems rows;
    for (const Action action : game::allActions())
      if (action != Action::up)
        rows.push_back(rowFor(action));
    rows.push_back(
        game::button(game::Icon::again, tr("Restore the defaults"), [this] { restore(); }));
    return rows;
  }

  game::MenuItem rowFor(Action action) {
    game::MenuItem row = game::button(
        tr(game::infoOf(action).label), [this, action] { asking_ = action; },
        tr("Choose a row, then press what you want for it. Esc leaves it as it is."));
    if (asking_ == action) {
      row.value = device_ == Device::pad ? tr("Press a button…") : tr("Press a key…");
    } else {
      row.keys = bindings_.controls(action, device_);
      row.value = row.keys.empty() ? text::trIn("no key or button", "None") : "";
    }
    return row;
  }

  void rebind(Action action, Control control) {
    if (!game::canBind(action, control))
      return toasts_.warn(tr("The arrows and Space always keep their meaning."));
    for (const Action loser : bindings_.rebind(action, control)) {
      const text::Arguments names{{"control", game::labelOf(control)},
                                  {"action", tr(game::infoOf(loser).label)}};
      if (bindings_.controls(loser, device_).empty())
        toasts_.warn(tr("{control} was taken from “{action}”, which now has nothing.", names));
      else
        toasts_.tell(tr("{control} was taken from “{action}”.", names));
    }
    bindings_.store(settings_);
    if (device_ == Device::keyboard)
      settings_.keysByLetter = false;
  }

  void restore() {
    if (device_ == Device::pad)
      settings_.pad.clear();
    else
      settings_.keys.clear();
    bindings_ = game::Bindings{settings_};
  }

  void stopAsking() {
    asking_.reset();
    refresh(audio::Cue::menuAdjust);
  }

  Device device_;
  game::Bindings& bindings_;
  formats::Settings& settings_;
  Toasts& toasts_;
  std::optional<Action> asking_; ///< The action that the next press is bound to.
};

} // namespace

SharedScreen makeControlsMenu(const MenuContext& context, Device device, game::Bindings& bindings,
                              formats::Settings& settings, Toasts& toasts) {
  return std::make_shared<ControlsMenu>(context, device, bindings, settings, toasts);
}

} // namespace pcat::ui
