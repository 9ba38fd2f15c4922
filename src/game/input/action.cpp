#include "game/input/action.hpp"

#include <cstdlib>

namespace pcat::game {
namespace {

ActionInfo describe(Action action) {
  using enum Control;
  using text::markIn;
  switch (action) {
  case Action::left:
    return {"left", markIn("action", "Move left"), {left, a, stickLeft, dpadLeft}, {left}};
  case Action::right:
    return {"right", markIn("action", "Move right"), {right, d, stickRight, dpadRight}, {right}};
  case Action::down:
    // The D-pad comes first because a sign names the first, and only it lowers a ball's power.
    return {"down", markIn("action", "Down"), {down, s, dpadDown, stickDown}, {down}};
  case Action::jump:
    return {"jump", markIn("action", "Jump"), {space, z, w, up, padA, padB}, {space, up}};
  case Action::pounce:
    return {"pounce", markIn("action", "Pounce"), {c, leftShift, rightShift, padRb}};
  case Action::retry:
    return {"retry", markIn("action", "Retry"), {r, padY}};
  case Action::restart:
    return {"restart", markIn("action", "Restart"), {f5, del}};
  case Action::rewind:
    return {"rewind", markIn("action", "Rewind"), {x, backspace, padX, padLb}};
  case Action::pause:
    return {"pause", markIn("action", "Pause"), {escape, p, padStart}, {escape}};
  case Action::tuningPanel:
    return {"tuning_panel", markIn("action", "Tuning panel"), {f1, padBack}};
  case Action::collisionView:
    return {"collision_view", markIn("action", "Collision view"), {f2}};
  case Action::freeze:
    return {"freeze", markIn("action", "Freeze time"), {f3}};
  case Action::step:
    return {"step", markIn("action", "Step one tick"), {f4, period}};
  case Action::fullscreen:
    return {"fullscreen", markIn("action", "Fullscreen"), {f11}};
  case Action::up:
    return {"up", markIn("action", "More power"), {up, w, dpadUp}};
  }
  std::abort();
}

} // namespace

const ActionInfo& infoOf(Action action) {
  static const auto table = [] {
    std::vector<ActionInfo> rows;
    for (const Action each : allActions())
      rows.push_back(describe(each));
    return rows;
  }();
  return table[static_cast<int>(action)];
}

bool canBind(Action action, Control control) {
  for (const Action other : allActions())
    if (other != action && contains(infoOf(other).permanent, control))
      return mayShare(action, other);
  return true;
}

std::optional<Action> actionOf(const Button& button) {
  for (const Action action : allActions())
    if (infoOf(action).name == button.word)
      return action;
  return std::nullopt;
}

std::optional<MenuKey> menuKeyOf(Control control) {
  using enum Control;
  static const std::vector<std::pair<MenuKey, std::vector<Control>>> keys{
      {MenuKey::up, {up, w, stickUp, dpadUp}},
      {MenuKey::down, {down, s, stickDown, dpadDown}},
      {MenuKey::left, {left, a, stickLeft, dpadLeft}},
      {MenuKey::right, {right, d, stickRight, dpadRight}},
      {MenuKey::confirm, {enter, space, z, padA}},
      {MenuKey::back, {escape, padB}},
      {MenuKey::previous, {pageUp, padLb}},
      {MenuKey::next, {pageDown, padRb}},
  };
  for (const auto& [key, controls] : keys)
    if (contains(controls, control))
      return key;
  return std::nullopt;
}

} // namespace pcat::game
