#pragma once

#include "formats/saves/settings.hpp"
#include "game/input/action.hpp"

namespace pcat::game {

/// Which controls do what.
class Bindings {
public:
  /// An action that the settings leave out has its default controls, but for any that the settings
  /// give to another action.
  explicit Bindings(const formats::Settings& settings = {});

  /// A sentence for each name in the settings that could not be used.
  const std::vector<std::string>& problems() const { return problems_; }

  /// Writes the actions that have changed, and leaves the other lines as the player wrote them.
  void store(formats::Settings& settings) const;

  bool triggers(Control control, Action action) const;

  /// Whether the tuning panel may borrow a control: it does nothing, or only pounces by default.
  bool isSpare(Control control) const;

  /// The player's first choice comes first.
  std::vector<Control> controls(Action action, Device device) const;

  /// Makes `control` the only choice for `action` on its device, if it `canBind`. Returns the other
  /// actions that it was taken from.
  std::vector<Action> rebind(Action action, Control control);

  /// The control to name in a prompt: one of `device` if there is one.
  std::optional<Control> firstControl(Action action, Device device) const;

  /// The label of that control.
  std::string prompt(Action action, Device device) const;

  /// `hint` with each of {left}, {jump} and their like replaced by its prompt.
  std::string expand(std::string_view hint, Device device) const;

private:
  std::vector<Control>& boundTo(Action action) { return controls_[static_cast<int>(action)]; }
  const std::vector<Control>& boundTo(Action action) const {
    return controls_[static_cast<int>(action)];
  }

  std::array<std::vector<Control>, kActions> controls_;
  std::vector<std::string> problems_;
};

} // namespace pcat::game
