#pragma once

#include "game/input/control.hpp"
#include "sim/input.hpp"
#include "text/translate.hpp"

#include <array>
#include <vector>

namespace pcat::game {

/// What a control can be bound to.
enum class Action : std::uint8_t {
  left,
  right,
  down,
  jump,
  pounce,
  retry,
  restart,
  rewind,
  pause,
  tuningPanel,
  collisionView,
  freeze, ///< Stops and starts time in the collision view.
  step,   ///< One tick, in the collision view.
  fullscreen,
  up, ///< Only for a ball's power. It shares its keys with `jump`, and has no row in the options.
};

constexpr int kActions = static_cast<int>(Action::up) + 1;

constexpr std::array<Action, kActions> allActions() {
  std::array<Action, kActions> actions{};
  for (int index = 0; index < kActions; ++index)
    actions[index] = static_cast<Action>(index);
  return actions;
}

struct ActionInfo {
  std::string_view name; ///< In settings.toml, and between the braces of a hint.
  text::Message label;   ///< What the options call it.
  std::vector<Control> defaults;
  /// Letters move about between keyboard layouts, so these keys always work.
  std::vector<Control> permanent;
};

const ActionInfo& infoOf(Action action);

/// The one pair of actions that may have the same control: Up jumps, and also adds power.
constexpr bool mayShare(Action a, Action b) {
  return (a == Action::jump && b == Action::up) || (a == Action::up && b == Action::jump);
}

/// False for a control that is permanently another action's.
bool canBind(Action action, Control control);

/// The action that holds a button of the simulation: the one whose name is the button's word.
std::optional<Action> actionOf(const Button& button);

/// What a control means in a menu. This never changes, so no rebinding can lock a player out.
enum class MenuKey : std::uint8_t { up, down, left, right, confirm, back, previous, next };

std::optional<MenuKey> menuKeyOf(Control control);

} // namespace pcat::game
