#pragma once

#include "formats/saves/settings.hpp"
#include "sim/input.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::game {

/// A key, a pad's button or one direction of a pad's axis, by the name that the player sees:
/// "Space", "Pad A", "Stick left". Only the window knows the devices' own codes.
using Control = std::string;

enum class Device : std::uint8_t { keyboard, pad };

Device deviceOf(std::string_view control);

enum class Action : std::uint8_t {
  left,
  right,
  down,
  jump,
  pounce,
  retry,
  rewind,
  pause,
  tuningPanel,
  collisionView,
  freeze, ///< Stops and starts time in the collision view.
  step,   ///< One tick, in the collision view.
  fullscreen,
  up, ///< Only for a ball's power. It shares its keys with `jump`, and cannot be rebound.
};

constexpr int kActions = static_cast<int>(Action::up) + 1;

/// The action that holds a button of the simulation: the one whose name is the button's word.
std::optional<Action> actionOf(const Button& button);

/// What the options call it: "Move left".
std::string_view labelOf(Action action);

/// What a control means in a menu. This never changes, so no rebinding can lock a player out.
enum class MenuKey : std::uint8_t { up, down, left, right, confirm, back, previous, next };

std::optional<MenuKey> menuKeyOf(std::string_view control);

/// Which controls do what.
class Bindings {
public:
  /// An action that the settings leave out has its default controls.
  explicit Bindings(const formats::Settings& settings = {});

  /// Writes all that differs from the defaults.
  void store(formats::Settings& settings) const;

  bool triggers(std::string_view control, Action action) const;

  /// Whether it triggers any action.
  bool uses(std::string_view control) const;

  /// The player's first choice comes first.
  std::vector<Control> controls(Action action, Device device) const;

  /// Makes `control` the choice for `action` on its device, and takes it from any other action.
  /// Refuses to move an arrow key, Space or Escape, which always keep their meaning.
  bool rebind(Action action, const Control& control);

  /// The control to name in a prompt.
  std::string prompt(Action action, Device device) const;

  /// `hint` with each of {left}, {jump} and their like replaced by its prompt.
  std::string expand(std::string_view hint, Device device) const;

private:
  std::array<std::vector<Control>, kActions> controls_;
};

} // namespace pcat::game
